/** When the focused control goes away, gives the focus to the nearest thing that held it. */
export function keepFocus(): void {
  let holders: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    holders = event.composedPath().filter((holder) => holder instanceof HTMLElement);
  });

  new MutationObserver(() => {
    if (holders[0]?.isConnected || document.activeElement !== document.body) return;
    const nearest = holders.find((holder) => holder.isConnected && holder.offsetHeight > 0);
    if (!nearest) return;
    nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
