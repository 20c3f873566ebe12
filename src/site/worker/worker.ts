import { messageOf } from '../../common/errors';
import { jobs, type Reply, type Request } from './jobs';

addEventListener('message', ({ data: { name, input } }: MessageEvent<Request>) => {
  try {
    postMessage({ result: jobs[name](input as never) } satisfies Reply);
  } catch (error) {
    postMessage({ error: messageOf(error) } satisfies Reply);
  }
});

postMessage('ready');
