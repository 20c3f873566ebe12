import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { GIT_SETTINGS } from './environment';

export const TOKEN = 'token-of-the-test';
const AUTHORIZATION = `Basic ${btoa(`x-access-token:${TOKEN}`)}`;

/** A server on loopback that lasts as long as the test. Gives its address. */
export async function serve(respond) {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves a bare repository over HTTP. Like GitHub, it wants the token, and in one header only. */
export async function serveRepository(repository) {
  const server = await serve(async (request, response) => {
    if (request.headersDistinct.authorization?.join() !== AUTHORIZATION) {
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    }
    const { pathname, search } = new URL(request.url, server);
    const backend = spawn('git', ['http-backend'], {
      env: {
        PATH: process.env.PATH,
        ...GIT_SETTINGS,
        GIT_PROJECT_ROOT: path.dirname(repository),
        GIT_HTTP_EXPORT_ALL: '1',
        REMOTE_USER: 'bot',
        REQUEST_METHOD: request.method,
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    request.pipe(backend.stdin);
    const reply = await buffer(backend.stdout);
    const end = reply.indexOf('\r\n\r\n');
    const headers = reply.toString('latin1', 0, end).split('\r\n');
    response.writeHead(200, Object.fromEntries(headers.map((line) => line.split(': '))));
    response.end(reply.subarray(end + 4));
  });
  return { server, url: `${server}/${path.basename(repository)}` };
}
