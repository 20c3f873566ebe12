import { MAX_ATTEMPTS } from '../../src/bot/shared/timing';
import { GAMES } from '../../src/game/games';
import { squares } from '../../src/game/share';
import { settleRetries } from '../support/commands';
import { ownGames } from '../support/own-games';

// Node decides when to try again. Cypress is given one attempt more than Node ever asks for,
// because the news of a failed visit reaches Node only when the next attempt begins.
const retries = MAX_ATTEMPTS;

describe('fivegreen', { tags: '@daily' }, () => {
  // WORDLE_GAMES picks among these by their tags.
  for (const game of [...GAMES, ...ownGames()]) {
    it(`wins today's ${game.name}`, { tags: `@${game.id}`, retries }, () => {
      cy.on('fail', (error, test) => {
        throw settleRetries(error, test);
      });

      cy.openGame(game);
      cy.guessUntilSolved();
      cy.photographBoards().then((lastRows) => {
        for (const [board, { colours }] of lastRows.entries()) {
          expect(squares(colours), `board ${board + 1}`).to.equal(squares('g'.repeat(game.length)));
        }
      });
      cy.filePicture();
    });
  }
});
