import { cover } from '../cues';
import { html, pressed } from '../dom';

function showUntilPressed(markup: string): Promise<void> {
  const layer = html(markup);
  return cover(layer, pressed(layer, 'button'));
}

/** A hidden modal and a visible banner, with the same buttons in both. */
function showFides(buttons: string): Promise<void> {
  return showUntilPressed(`<div id="fides-overlay">
    <div id="fides-modal" class="card" aria-hidden="true">${buttons}</div>
    <div id="fides-banner" class="banner"><p>This page would like to use cookies.</p>${buttons}</div>
  </div>`);
}

export function showConsent(): Promise<void> {
  return showFides(`
    <button class="fides-accept-all-button" data-report="accept cookies">Accept all</button>
    <button class="fides-reject-all-button" data-report="reject cookies">Reject all</button>`);
}

export function showConsentNotice(): Promise<void> {
  return showFides('<button class="fides-acknowledge-button">Continue</button>');
}

export function showOldConsent(): Promise<void> {
  return showUntilPressed(`<div class="banner"><p>This page would like to use trackers.</p>
    <button id="pz-gdpr-btn-accept" data-report="accept cookies">Accept</button>
    <button id="pz-gdpr-btn-reject" data-report="reject cookies">Reject</button></div>`);
}

export function showTerms(): Promise<void> {
  return showUntilPressed(`<div class="purr-blocker-card veil"><div class="card">
    <h2>We have updated our terms</h2>
    <button class="purr-blocker-card__button">Continue</button></div></div>`);
}
