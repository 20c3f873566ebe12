import { onCue, waitFor } from './cues';
import { scenario, service } from './dom';
import type { Round } from './round';

/** Starts whatever the scenario has going on behind the game. */
export function startNuisances(round: Round): void {
  void onCue('thirdPartyError', round, throwNowAndThen);
  void onCue('beacons', round, () => setInterval(sendBeacons, 200));
  if (scenario.stutter) stutter(scenario.stutter);
  if (scenario.reload) void waitFor(scenario.reload, round).then(reload);
}

function throwNowAndThen(): never {
  setTimeout(throwNowAndThen, 700);
  void Promise.reject(new Error('A tracker could not phone home'));
  throw new Error('A third-party script failed');
}

/** A request of each kind that trackers make. */
function sendBeacons(): void {
  const address = service(`beacon/${performance.now()}`);
  void fetch(address);
  const request = new XMLHttpRequest();
  request.open('POST', address);
  request.send();
  new Image().src = address;
}

function stutter(milliseconds: number): void {
  const end = performance.now() + milliseconds;
  while (performance.now() < end);
  setTimeout(stutter, milliseconds / 2, milliseconds);
}

function reload(): void {
  const page = scenario.framed ? frameElement!.ownerDocument : document;
  page.location.reload();
}
