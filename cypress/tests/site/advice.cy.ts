import { coloursOf } from '../../../src/game/colours';
import { HEBREW } from '../../../test/helpers/own-games';
import {
  card,
  control,
  expectQuery,
  labelled,
  listIn,
  PHONE,
  press,
  SOLVER_TIME,
  tile,
  visit,
  wordsIn,
} from './page';
import { keys, tap } from './real-events';

const BEST = 'Best guesses';
const SOLVER_SCRIPT = '**/assets/worker-*.js';

describe("The helper's advice", PHONE, () => {
  it('suggests by the chosen strategy, obeys hard mode, and plays the word that is chosen', () => {
    visit('?rows=fight:bgggg');
    card(BEST).contains(/\d\.\d\d turns .+% to win/, SOLVER_TIME);
    cy.get('select').select('entropy');
    wordsIn(BEST).its(0).should('not.match', /ight$/);
    press('Hard mode');
    wordsIn(BEST).each((word) => expect(word).to.match(/ight$/));
    card(BEST).find('[aria-label="could be an answer"]').should('have.length', 5);
    tap(listIn(BEST).first());
    cy.location('search').should('match', /^\?hard=true&strategy=entropy&.*,.ight:bgggg$/);
  });

  it('suggests everyday words until the switch is turned off', () => {
    visit('?rows=folly:bgggg&strategy=entropy');
    wordsIn(BEST).should('not.include', 'dight');
    press('Everyday words only');
    expectQuery('?strategy=entropy&common=false&rows=folly:bgggg');
    wordsIn(BEST).should('include', 'dight');
    card(BEST).should('contain', 'The best everyday word is');
  });

  it('offers a word from outside the bank when none in it fits', () => {
    visit('?rows=crane:bbbby,quest:ggggb');
    wordsIn(BEST).its(0).should('equal', 'queso');
  });

  it("marks likely words and old answers, but never the visitor's own day's", () => {
    const cloth = () => listIn('Words left').contains('cloth').closest('li');
    visit('?rows=flock:bggyb', { time: '2026-03-02T12:00' });
    card('Words left').contains(/24 words, \d+ likely/, SOLVER_TIME);
    cloth().should('contain', 'likely').and('not.contain', 'Used');
    visit('?rows=flock:bggyb&strategy=frequency');
    cloth().should('contain', 'Used March 2, 2026');
  });

  it('hides the words again on coming back to where they were shown', () => {
    visit('?rows=flock:bggyb&hint=true');
    for (const change of [
      () => keys('1', 'Control+z'),
      () => (press('Hints only'), press('Hints only')),
    ]) {
      press('Show the words');
      listIn(BEST);
      change();
      control('Show the words');
      cy.get('.word').should('not.exist');
    }
  });

  it('names no word in hint mode until asked, and rates an idea', () => {
    visit('?rows=flock:bggyb');
    press('Hints only');
    cy.get('.hints').contains('24 words', SOLVER_TIME);
    press('Give me a letter');
    cy.get('.hints li').should('have.length', 2).last().should('contain', 'The word');
    tap(labelled('Your idea').parent());
    keys('cloud');
    card('your own idea').contains('It could be the answer', SOLVER_TIME);
    cy.get('.word').should('not.exist');
    press('Show the words');
    wordsIn('Words left').should('include', 'clout');
    press('Play it');
    expectQuery('?hint=true&rows=flock:bggyb,cloud:yggbb');
    cy.get('.word').should('not.exist');
  });

  it('takes single letters, alone or with rows', () => {
    visit('?strategy=frequency');
    press('Letters you know');
    for (const [label, letters] of [
      ['green as the 1st letter', 'k'],
      ['yellow as the 2nd letter', 'l'],
      ['grey letters', 'aei'],
    ]) {
      tap(labelled(label));
      keys(letters);
    }
    expectQuery('?strategy=frequency&green=k1&yellow=l2&grey=aei');
    wordsIn('Words left')
      .should('include', 'knoll')
      .each((word) => expect(word).to.match(/^k[^l]/));
    tap(labelled('Guess 1').parent());
    keys('knelt');
    cy.location('search').should('contain', 'rows=knelt:gbbyb');
  });

  it('advises on every open board, and names the board of a contradiction', () => {
    visit('?game=quordle&rows=flock:bggyb/ggggg/bbbbb/ybbby,clove:gygbb//bbbbb/bbbbb');
    cy.get('#contradiction').should('contain', 'On board 1');
    cy.get('.culprit').should('have.length', 1);
    tap(tile('Board 1', 2).last());
    listIn(BEST);
    card('Words left')
      .find('summary')
      .should('have.length', 3)
      .first()
      .should('contain', '18 words');
    tap(card('Words left').find('summary').first());
    tap(listIn('Words left').contains('cloud'));
    labelled('Row 3, cloud');
  });

  it('reviews a finished game of several boards', () => {
    visit('?game=dordle&rows=flock:bggyb/bbbbb,cloth:ggggg/bbbbb,rainy:/ggggg');
    card('Solved in 3').contains('Board 1: 24 words left', SOLVER_TIME);
    card('Solved in 3')
      .should('contain', 'Bot')
      .contains(/\d+ of 99/);
  });

  it('takes guesses before the solver has loaded, and answers only the latest', () => {
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    cy.intercept(SOLVER_SCRIPT, () => held);
    visit('');
    keys('flock22334');
    expectQuery('?rows=flock:bggyb');
    cy.contains('[role=status]', 'Thinking').then(() => release());
    card('24 words');
    listIn(BEST);
    cy.contains('Thinking').should('not.exist');
  });

  it('says so when the solver cannot be loaded', () => {
    cy.intercept(SOLVER_SCRIPT, { statusCode: 404 });
    visit('');
    cy.contains('[role=alert]', 'The solver did not load');
  });

  it('suggests, reviews and changes game after the connection has gone', () => {
    visit('');
    card('12,947 words');
    cy.task('cutConnection');
    cy.window()
      .then((page) =>
        page.fetch('licences.txt').then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .should('be.false');
    keys('flock22334');
    listIn(BEST);
    keys('cloth14455');
    card('Solved in 2').contains('24 words left of 12,947', SOLVER_TIME);
    card('Solved in 2')
      .should('contain', 'CLOTH')
      .contains(/\d+ of 99/);
    tap(control('Dordle'));
    listIn(BEST);
    cy.get('[role=alert]').should('not.exist');
  });
});

describe('a site that is built with game files', () => {
  const foreign = { bot: 'foreign', time: '2026-03-09T12:00' };

  it('helps from right to left', () => {
    const [guess, answer] = HEBREW.words;
    visit(encodeURI(`?game=hebrew&rows=${guess}:${coloursOf(guess, answer)}`), foreign);
    wordsIn('Words left').should('include', answer);
    tile('Row 1', 1).then(([first]) =>
      tile('Row 1', 5).should(([last]) => expect(first.offsetLeft).to.be.above(last.offsetLeft)),
    );
  });

  it('helps, draws and replays with six letters', () => {
    visit('?game=six', foreign);
    listIn('Best guesses').first().invoke('text').should('have.length', 6);
    labelled('Guess 1').type('Garden');
    tile('Row 1', 6).should('have.text', 'n');
    visit('draw.html?game=six&answer=garden&picture=gggggg', foreign);
    listIn('Play these words').should('have.text', 'garden');
    visit('record.html', foreign);
    cy.get('h1').should('contain', 'six');
    labelled('The chosen day')
      .should('contain', 'six, won in 2 guesses')
      .and('contain', 'words left');
  });
});
