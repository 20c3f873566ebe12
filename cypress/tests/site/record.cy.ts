import { askDebugger } from '../../../src/cypress/debugger';
import {
  card,
  expectInSight,
  expectQuery,
  labelled,
  press,
  REAL_EVENTS,
  PHONE,
  visit,
} from './page';
import { tap } from './real-events';

const figure = (name: string) => cy.contains('dt', name).next();
const month = () => labelled('Calendar').find('h2');
const expectNoLetters = () =>
  labelled('The chosen day')
    .invoke('html')
    .should('not.match', /<code|"[A-Z], |>[a-z]</);

describe('The record', PHONE, () => {
  it("shows the bot's figures, and each day's game turn by turn", () => {
    visit('record.html?day=2026-03-02');
    expectInSight(card('Wordle 1,717').find('h2'));
    figure('Current streak').should('have.text', '3');
    figure('Mean guesses').should('have.text', '3.67');
    labelled('Won in 3: 3 days');
    labelled('Not won in 6: 3 days');
    card('Wordle 1,717').should('contain', '24 words left').and('contain', '^(?=.*c)[^fk]lo');
    tap(labelled('Earlier month'));
    tap(labelled('February 28, 2026: won on a retry, in 7 guesses'));
    card('Attempt 2').should('contain', 'wight');
  });

  it('tells a lost day from an unfinished one', () => {
    visit('record.html?day=2026-02-26');
    labelled('February 26, 2026: lost after 6 guesses').should('have.attr', 'data-score', 'X');
    labelled('February 25, 2026: unfinished after 1 guess').should('have.attr', 'data-score', '…');
    cy.contains('.outcomes > span', 'lost').find('[data-score=X]');
    cy.contains('.outcomes > span', 'unfinished').find('[data-score=…]');
  });

  it('jumps by year, and the calendar follows Back and Forward', () => {
    visit('record.html');
    labelled('Year').select('2025');
    tap(labelled('December 3, 2025: won in 3 guesses'));
    expectQuery('?day=2025-12-03');
    cy.go('back');
    month().should('have.text', 'March');
    labelled('Year').should('have.value', '2026');
    cy.go('forward');
    month().should('have.text', 'December');
  });

  it('has each game that was played', () => {
    visit('record.html', { time: '2026-03-04T12:00' });
    labelled('Game').should('have.text', 'WordleQuordleOctordle');
    press('Quordle');
    figure('Mean guesses').should('have.text', '6.00');
    card('Quordle 1,499').find('.turns').should('have.length', 4).last().should('contain', 'kefir');
  });

  it("shows today's letters by their button alone", REAL_EVENTS, () => {
    visit('record.html?day=2026-03-02');
    tap(labelled('March 3, 2026: won in 3 guesses'), 2);
    tap(card('Wordle 1,718').find('li p').first());
    expectNoLetters();
    tap(cy.contains('button', 'Show the letters'), 2);
    card('Wordle 1,718').should('contain', 'kefir');
  });

  it('keeps the letters of a day that has not come yet for the visitor', () => {
    visit('record.html?game=octordle', { time: '2026-03-02T12:00' });
    card('Octordle 1,499');
    expectNoLetters();
  });

  describe('from Auckland', REAL_EVENTS, () => {
    const setZone = (timezoneId: string) =>
      cy.then(() => askDebugger('Emulation.setTimezoneOverride', { timezoneId }));
    after(() => setZone(''));

    it("keeps the streak after midnight, before the bot's run", () => {
      setZone('Pacific/Auckland');
      visit('record.html', { time: '2026-03-05T00:30+13:00' });
      cy.window().then((page) => expect(new page.Date().getDate()).to.equal(5));
      figure('Current streak').should('have.text', '3');
    });
  });

  it("gives the manual's steps to a bot that has not played yet", () => {
    visit('record.html', { bot: 'new' });
    card('No games yet').should('contain', 'Start my own record');
    card('No games yet').should('contain', 'Variables, add WORDLE_PAGES');
    card('No games yet').find('a[href$=".txt"]').should('not.exist');
  });
});
