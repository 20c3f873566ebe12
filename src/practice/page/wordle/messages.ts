import { html, scenario } from '../dom';

export const toaster = html('<div id="ToastContainer-module_gameToaster__w4Ny7"></div>');

/** Messages stack, newest on top, so an old one can outlast the next guess. */
export function showMessage(text: string, milliseconds = scenario.messageTime ?? 1000): void {
  const toast = html('<div class="Toast-module_toast__e6Js3" aria-live="polite"></div>');
  toast.textContent = text;
  toaster.prepend(toast);
  if (Number.isFinite(milliseconds)) setTimeout(() => toast.remove(), milliseconds);
}
