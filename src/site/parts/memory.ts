/** The sites of all of an owner's repositories share one origin, so each has its folder in its keys. */
const PREFIX = `fivegreen:${location.pathname.replace(/[^/]*$/, '')}`;

/** What the browser keeps for good, such as the theme. */
export const lastingMemory = memoryIn(() => localStorage);

/** What the browser keeps until the tab is closed. */
export const tabMemory = memoryIn(() => sessionStorage);

/** A browser that blocks site data throws on any use of storage. Nothing is remembered then. */
function memoryIn(storage: () => Storage) {
  function attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      return undefined;
    }
  }
  return {
    get: (name: string) => attempt(() => storage().getItem(PREFIX + name) ?? undefined),
    set: (name: string, text: string) => attempt(() => storage().setItem(PREFIX + name, text)),
  };
}
