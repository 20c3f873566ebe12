import { coloursOf } from '../../src/game/colours';
import { WORDLE } from '../../src/game/games';

const GAMES = 20;
/** A quick thumb. */
const MILLISECONDS_BETWEEN_TAPS = 200;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The milliseconds from now until a list shows the answer to the latest change. */
async function timeUntilSettled(page: Document, list: string): Promise<number> {
  const start = performance.now();
  await new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => {
      if (page.querySelector(`${list}[aria-busy=true]`)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(page.body, { subtree: true, attributes: true, childList: true });
  });
  return performance.now() - start;
}

/** Plays the first suggestion each turn and taps in its colours, as a visitor would. */
async function play(page: Document, answer: string, times: Record<string, number[]>) {
  async function tap(button: HTMLElement, isTurnDone: () => boolean): Promise<void> {
    const candidates = timeUntilSettled(page, '.chances');
    const suggestions = timeUntilSettled(page, '.suggestions ol');
    button.click();
    times.candidates!.push(await candidates);
    if (isTurnDone()) times.suggestions!.push(await suggestions);
    await pause(MILLISECONDS_BETWEEN_TAPS);
  }

  for (let turn = 0; turn < WORDLE.turns - 1; turn++) {
    const best = page.querySelector<HTMLElement>('.suggestions .word')!;
    if (best.textContent === answer) break;
    const colours = coloursOf(best.textContent, answer);
    const wrongTile = () =>
      [...page.querySelectorAll<HTMLElement>(`[data-row="${turn}"] .tile`)].find(
        (tile, position) => tile.dataset.colour !== colours[position],
      );
    for (let next: HTMLElement | undefined = best; next; next = wrongTile()) {
      await tap(next, () => !wrongTile());
    }
  }
}

function summary(times: number[]) {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]!);
  return { count: times.length, 'median ms': at(0.5), '95% ms': at(0.95), 'slowest ms': at(1) };
}

it("measures the site's size and speed", { tags: '@site-speed', retries: 0 }, () => {
  const times = { candidates: [], suggestions: [] };
  cy.task<{ url: string; compressedBytes: number }>('serveSite', 'own').then((site) => {
    cy.readFile('wordlists/classic.txt', { log: false }).then((text: string) => {
      const words = text.match(/^[a-z]{5}$/gm)!;
      for (let game = 0; game < GAMES; game++) {
        const answer = words[Math.floor((game * words.length) / GAMES)]!;
        cy.visit(site.url);
        cy.get('.suggestions .word', { timeout: 30_000 });
        cy.document().then({ timeout: 120_000 }, (page) => play(page, answer, times));
      }
    });
    cy.then(() => {
      cy.task('printFigures', { 'whole site': { 'gzipped bytes': site.compressedBytes } });
      cy.task('printFigures', {
        candidates: summary(times.candidates),
        suggestions: summary(times.suggestions),
      });
    });
  });
});
