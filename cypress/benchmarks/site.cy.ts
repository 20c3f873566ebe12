import { coloursOf } from '../../src/game/colours';
import { OCTORDLE, WORDLE, type Game } from '../../src/game/games';

/** How many games of each kind are played. */
const PLAYED = new Map([
  [WORDLE, 20],
  [OCTORDLE, 2],
]);
/** A quick thumb. */
const MILLISECONDS_BETWEEN_TAPS = 200;

type Times = Record<'words left' | 'suggestions', number[]>;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The milliseconds from now until a part of the page shows the answer to the latest change. */
async function timeUntilSettled(page: Document, part: string): Promise<number> {
  const start = performance.now();
  await new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => {
      if (page.querySelector(`${part}[aria-busy=true]`)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(page.body, { subtree: true, attributes: true, childList: true });
  });
  return performance.now() - start;
}

/** Plays the first suggestion each turn and taps in its colours, as a visitor would. */
async function play(page: Document, game: Game, answers: string[], times: Times) {
  async function tap(button: HTMLElement, isTurnDone: () => boolean): Promise<void> {
    const wordsLeft = timeUntilSettled(page, '.words-left');
    const suggestions = timeUntilSettled(page, '.suggestions ol');
    button.click();
    times['words left'].push(await wordsLeft);
    if (isTurnDone()) times.suggestions.push(await suggestions);
    await pause(MILLISECONDS_BETWEEN_TAPS);
  }

  const unsolved = new Set(answers);
  for (let turn = 0; turn < game.turns - 1; turn++) {
    const best = page.querySelector<HTMLElement>('.suggestions .word')!;
    const guess = best.textContent;
    unsolved.delete(guess);
    if (unsolved.size === 0) break;
    const wrongTile = () =>
      answers
        .flatMap((answer, board) =>
          [
            ...page.querySelectorAll<HTMLElement>(
              `[data-board="${board}"][data-row="${turn}"] .tile`,
            ),
          ].filter((tile, position) => tile.dataset.colour !== coloursOf(guess, answer)[position]),
        )
        .at(0);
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

describe('The site', { retries: 0 }, () => {
  it('is weighed', () => {
    cy.task('serveSite', 'own');
    cy.task('weighSite', 'own').then((sizes) => cy.task('printFigures', sizes));
  });

  for (const [game, count] of PLAYED) {
    it(`is timed over ${count} games of ${game.name}`, () => {
      const times: Times = { 'words left': [], suggestions: [] };
      cy.task<string>('serveSite', 'own').then((url) => {
        cy.readFile('wordlists/classic.txt', { log: false }).then((text: string) => {
          const words = text.match(/^[a-z]{5}$/gm)!;
          const spread = (index: number) =>
            words[Math.floor((index * words.length) / (count * game.boards))]!;
          for (let round = 0; round < count; round++) {
            const answers = Array.from({ length: game.boards }, (_, board) =>
              spread(board * count + round),
            );
            cy.visit(`${url}?game=${game.id}`);
            cy.get('.suggestions .word', { timeout: 30_000 });
            cy.document().then({ timeout: 300_000 }, (page) => play(page, game, answers, times));
          }
        });
      });
      cy.then(() => {
        const rows = Object.entries(times).map(([part, each]) => [
          `${game.name}: ${part}`,
          summary(each),
        ]);
        cy.task('printFigures', Object.fromEntries(rows));
      });
    });
  }
});
