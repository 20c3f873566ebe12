import { editionOf, gameOf } from './editions';
import type { PageConfig } from './protocol';
import type { Scenario } from './scenario';

/** The fields that reach the browser. They are listed so that an answer cannot slip in. */
const PAGE_FIELDS = Object.keys({
  game: true,
  obstacles: true,
  skin: true,
  theme: true,
  pace: true,
  messageTime: true,
  stutter: true,
  played: true,
  hard: true,
  silent: true,
  refusedWord: true,
  keyField: true,
  screenEnter: true,
  latinKeys: true,
  alerts: true,
  flashes: true,
  afterWin: true,
  paywall: true,
  renamedButtons: true,
  wide: true,
  framed: true,
  reload: true,
  freeze: true,
  byHand: true,
  stagingId: true,
  thirdParty: true,
  hasEndlessAdvertisement: true,
} satisfies Record<keyof PageConfig, true>);

function document(body: string, head = '', title = 'Fivefold'): string {
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><link rel="icon" href="data:,">${head}</head>
<body>${body}</body>
</html>`;
}

function clockScript(time: string | undefined): string {
  if (!time) return '';
  return `<script>{
    const shift = ${Date.parse(time)} - Date.now(), RealDate = Date;
    Date = class extends RealDate {
      constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
      static now() { return RealDate.now() + shift; }
    };
  }</script>`;
}

export function gameDocument(scenario: Scenario & PageConfig, clock: string | undefined): string {
  const told = Object.entries(scenario).filter(([field]) => PAGE_FIELDS.includes(field));
  const briefing = JSON.stringify(Object.fromEntries(told)).replaceAll('<', '\\u003c');
  const hanging = `${scenario.thirdParty}/third-party/hang`;
  const files = scenario.thirdParty.startsWith('https:') ? scenario.thirdParty : '';
  const head = [
    clockScript(clock),
    scenario.blockingScript && `<script src="${hanging}.js"></script>`,
    scenario.obstacles?.hangingScript && `<script async src="${hanging}.js"></script>`,
    `<script id="scenario" type="application/json">${briefing}</script>`,
    `<link rel="stylesheet" href="${files}/styles/page.css">`,
    `<script type="module" src="${files}/modules/practice/page/main"></script>`,
  ];
  const { title, obstacles } = editionOf(gameOf(scenario));
  // Only a frame that is in the document before `load` can hold it back.
  const advertisement =
    scenario.obstacles?.hangingAdvertisement && obstacles.includes('hangingAdvertisement')
      ? `<iframe class="side-advertisement" title="Advertisement" src="${hanging}.html"></iframe>`
      : '';
  return document(advertisement, head.filter(Boolean).join('\n'), title);
}

export function frameDocument(address: string, clock: string | undefined): string {
  return document(
    `<h1 style="margin: 8px 24px; font: 24px/40px sans-serif">The games corner</h1>
    <iframe title="Game" src="${address}" onload="this.contentWindow.focus()"
      style="display: block; width: 90%; height: calc(100vh - 80px); margin: auto"></iframe>`,
    clockScript(clock),
  );
}

const leaveFor = (address: string) => `location.replace('${address}' + location.hash)`;

export function departureDocument(address: string, delay: number | undefined): string {
  const later = `addEventListener('load', () => setTimeout(() => ${leaveFor(address)}, ${delay}))`;
  const script = delay === undefined ? leaveFor(address) : later;
  return document(`<p>Loading…</p><script>${script}</script>`);
}

export function returnDocument(address: string, stay: number): string {
  const script = `setTimeout(() => ${leaveFor(address)}, ${stay})`;
  return document(`<p>One moment…</p><script>${script}</script>`, '', 'Encyclopaedia');
}

export const errorDocument = (status: number) => document(`<h1>Error ${status}</h1>`);

export const NO_GAME = document(
  '<h1>We have moved things around</h1><p>There is no game here.</p>',
);

export const SIX_LETTERS = document(
  `<h1>Sixfold</h1>${`<div style="display: flex">${'<b style="width: 50px; height: 50px; margin: 2px; border: 1px solid"></b>'.repeat(6)}</div>`.repeat(6)}`,
);

const reportBotCheck = (id: string) => `fetch('/svc/${id}/event/bot check', { method: 'POST' })`;

export const botCheckDocument = (gameId: string) =>
  document(`<h1>Please verify you are a human</h1>
    <button onclick="${reportBotCheck(gameId)}">Continue</button>`);

/** A bot check in the manner of Cloudflare's. */
export const challengeDocument = (gameId: string) =>
  document(
    `<div class="main-wrapper" role="main"><h1>Fivefold</h1>
    <h2>Performing security verification</h2>
    <p>This website uses a security service to protect against malicious bots.</p>
    <div id="challenge-stage"><label>
    <input type="checkbox" onclick="${reportBotCheck(gameId)}"> Verify you are human</label></div>
    <noscript>Enable JavaScript and cookies to continue</noscript></div>
    <div role="contentinfo">Ray ID: <code>5f1e0d0c0ffee000</code></div>`,
    '',
    'Just a moment...',
  );

/** A consent manager for a frame of another origin. It tells the page which button was pressed. */
export const CONSENT_FRAME = document(
  `<div role="dialog"><p>We use cookies to measure visits.</p>
  <button onclick="parent.postMessage('accept cookies', '*')">Accept all</button>
  <button onclick="parent.postMessage('reject cookies', '*')">Reject all</button></div>`,
);

export const ROBOT_NOTICE = document(
  "<p>You have been blocked from Fivefold because we suspect that you're a robot.</p>",
);
