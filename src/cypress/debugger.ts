// What lies below Cypress's own commands.

/** Sends a command of Chromium's debugger protocol. */
export function askDebugger<Answer>(command: string, params: object = {}): Promise<Answer> {
  return Promise.resolve(
    Cypress.automation('remote:debugger:protocol', { command, params }) as Answer,
  );
}

/** The frame in which Cypress shows the page. */
export function frameOf(page: Window): HTMLIFrameElement | undefined {
  const frames = [...window.top!.document.querySelectorAll('iframe')];
  return frames.find(({ contentWindow }) => contentWindow === page);
}
