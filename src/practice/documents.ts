import type { PageScenario, Scenario } from './scenario';

function document(body: string, head = ''): string {
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fivefold</title><link rel="icon" href="data:,">${head}</head>
<body>${body}</body>
</html>`;
}

function clockScript(time: string): string {
  return `<script>{
    const shift = ${Date.parse(time)} - Date.now(), RealDate = Date;
    Date = class extends RealDate {
      constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
      static now() { return RealDate.now() + shift; }
    };
  }</script>`;
}

/** The game's HTML. `thirdParty` is another origin that leads back to the same server. */
export function gameDocument(scenario: Scenario, thirdParty: string, clock?: string): string {
  const { obstacles = {}, skin, theme, pace, messageTime, stutter, played, hard } = scenario;
  const told = {
    obstacles,
    skin,
    theme,
    pace,
    messageTime,
    stutter,
    played,
    hard,
  } satisfies Record<keyof PageScenario, unknown>;
  const head = [
    clock && clockScript(clock),
    scenario.blockingScript && `<script src="${thirdParty}/third-party/hang.js"></script>`,
    obstacles.hangingScript && `<script async src="${thirdParty}/third-party/hang.js"></script>`,
    `<script id="scenario" type="application/json">${JSON.stringify(told).replaceAll('<', '\\u003c')}</script>`,
    '<link rel="stylesheet" href="/styles/page.css">',
    '<script type="module" src="/modules/practice/page/main"></script>',
  ];
  return document('', head.filter(Boolean).join('\n'));
}

export const errorDocument = (status: number) => document(`<h1>Error ${status}</h1>`);

export const NO_GAME = document(
  '<h1>We have moved things around</h1><p>There is no game here.</p>',
);

export const BOT_CHECK = document(`<h1>Please verify you are a human</h1>
<button onclick="fetch('/svc/event/bot check', { method: 'POST' })">Continue</button>`);

export const ROBOT_NOTICE = document(
  "<p>You have been blocked from Fivefold because we suspect that you're a robot.</p>",
);
