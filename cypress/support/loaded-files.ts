import { askDebugger } from '../../src/cypress/debugger';
import type { Loader } from '../../src/page/save-page';

/** In characters. A larger picture or font is left out of a saved page. */
const MAX_FILE_LENGTH = 300_000;

interface FrameTree {
  readonly frame: { readonly id: string };
  readonly resources: readonly { readonly url: string; readonly mimeType: string }[];
  readonly childFrames?: readonly FrameTree[];
}

/** The files that the browser has loaded, whatever their origin. It asks no server for any. */
export async function loadedFiles(): Promise<Loader> {
  if (!Cypress.isBrowser({ family: 'chromium' })) return async () => undefined;
  const { frameTree } = await askDebugger<{ frameTree: FrameTree }>('Page.getResourceTree');
  const filesIn = ({
    frame,
    resources,
    childFrames = [],
  }: FrameTree): { frameId: string; url: string; mimeType: string }[] => [
    ...resources.map((resource) => ({ ...resource, frameId: frame.id })),
    ...childFrames.flatMap(filesIn),
  ];
  const files = filesIn(frameTree);

  return Cypress._.memoize(async (url: string) => {
    const { frameId, mimeType } = files.find((file) => file.url === url) ?? {};
    if (!frameId) return undefined;
    // The browser may have dropped a file from its cache. The page is then saved without it.
    const file = await askDebugger<{ content: string; base64Encoded: boolean }>(
      'Page.getResourceContent',
      { frameId, url },
    ).catch(() => undefined);
    if (!file || (mimeType !== 'text/css' && file.content.length > MAX_FILE_LENGTH))
      return undefined;
    return file.base64Encoded
      ? `data:${mimeType};base64,${file.content}`
      : `data:${mimeType};charset=utf-8,${encodeURIComponent(file.content)}`;
  });
}
