import { close, open, press, styleOf, topmostAt } from './page';

const row = (number) => cy.get(`[role="group"][aria-label="Row ${number}"]`);
const tiles = (number) => row(number).find('[data-testid="tile"]');
const lettersIn = (row) => row.find('[data-testid="tile"]').text();
const spells = (word) => (row) => expect(lettersIn(row)).to.equal(word);
const messages = () => cy.get('[id^="ToastContainer-module_gameToaster"]');
const type = (keys) => cy.get('body').type(keys, { delay: 0 });

function waitForRow(number) {
  const coloured = '[data-animation="idle"]:not([data-state="tbd"], [data-state="empty"])';
  tiles(number).filter(coloured).should('have.length', 5);
}

describe('the practice page for Wordle', () => {
  afterEach(close);

  it('drops keys during a reveal, labels its tiles, and restores the game after a reload', () => {
    open({ answer: 'kefir', pace: 1 });
    tiles(1).should('have.length', 5);
    type('fever{enter}abc');
    tiles(1).last().should('have.attr', 'aria-label', '5th letter, R, correct');
    tiles(1).last().should('have.attr', 'data-animation', 'idle');
    tiles(1)
      .first()
      .should('have.attr', 'aria-label', '1st letter, F, present in another position');
    row(2).should(spells(''));
    cy.reload();
    tiles(1).eq(2).should('have.attr', 'data-state', 'absent').and('have.text', 'v');
  });

  it('keeps the letters of a refused row, and ignores Enter while the gear has focus', () => {
    open({ messageTime: 60_000 });
    cy.get('#settings-button').click();
    cy.get('#settings-dialog [aria-label="Close"]').click();
    cy.focused().should('have.id', 'settings-button').trigger('keydown', { key: 'Enter' });
    cy.focused().blur();
    for (const key of 'qqqqq↵') cy.get(`[data-key="${key}"]`).click();
    messages().should('have.text', 'Not in word list');
    tiles(1).filter('[data-state="tbd"]').should('have.length', 5);
  });

  it('keeps the answer from the browser until the game is over', () => {
    const replies = [];
    cy.intercept('**', (request) => request.continue(({ body }) => void replies.push(body)));
    open({ answer: 'kefir', played: Array(4).fill('crane') });
    waitForRow(4);
    type('moist{enter}');
    waitForRow(5);
    cy.then(() =>
      expect(JSON.stringify(replies)).to.include('colours').and.not.to.include('kefir'),
    );
    type('moist{enter}');
    messages().should('have.text', 'KEFIR');
  });

  it('can refuse every word after the first row, without a message', () => {
    open({ answer: 'kefir', played: ['crane'], refusesAfter: 1, silent: true });
    waitForRow(1);
    cy.intercept('**/guess').as('guess');
    press('kefir↵');
    cy.wait('@guess').its('response.body.complaint').should('equal', 'Not in word list');
    tiles(2).filter('[data-state="tbd"]').should('have.length', 5);
    messages().should('be.empty');
  });

  it('shows only a placeholder in an endless advertisement, and the game on the next visit', () => {
    open({ firstVisits: ['endlessAdvertisement'] });
    cy.get('[aria-label="Advertisement"] [class*="Skip-module_skipButtonPlaceholder__"]');
    cy.get('[data-testid="tile"], button').should('not.exist');
    cy.reload();
    tiles(1).should('have.length', 5);
  });

  it('puts an enabled skip button where no scrolling reaches it', () => {
    open({ obstacles: { tallAdvertisement: {} } });
    cy.get('button[class*="Skip-module_skipButton__"]:enabled').then(([skip]) => {
      skip.scrollIntoView();
      expect(topmostAt(skip)).to.equal(null);
      skip.click();
    });
    tiles(1).should('have.length', 5);
  });

  it('keeps the keyboard locked when Escape hides a help box, until its icon is pressed', () => {
    open({ obstacles: { fadingHelp: {} } });
    cy.get('aside section').then(([box]) => expect(styleOf(box).animationName).to.equal('fade-in'));
    press('⎋a');
    cy.get('aside').should('not.be.visible');
    row(1).should(spells(''));
    cy.get('aside svg').click({ force: true });
    press('b');
    row(1).should(spells('b'));
  });

  it('hears keys only inside its frame, and makes requests of its own', () => {
    const frame = (window) => window.document.querySelector('iframe').contentWindow;
    const firstRow = () => cy.get('iframe').its('0.contentDocument').find('[aria-label="Row 1"]');
    cy.intercept('**/beacon/*').as('beacon');
    open({ framed: true, obstacles: { beacons: {} } });
    firstRow();
    press('a', (window) => window);
    press('b', frame);
    firstRow().should(spells('b'));
    cy.wait('@beacon');
    close().its('beacons').should('be.above', 0);
  });

  it("reloads itself once, after midnight, into the next day's empty board", () => {
    open({
      clocks: ['2026-03-14T23:59:00', '2026-03-15T00:00:01'],
      obstacles: { welcome: {} },
      reload: { afterKeys: 2 },
    });
    cy.contains('No. 1729');
    cy.get('[data-testid="Play"]').click();
    row(1);
    press('ab');
    cy.contains('No. 1730');
    cy.get('[data-testid="Play"]').click();
    row(1);
    press('cde');
    row(1).should(spells('cde'));
    close().its('visits').should('equal', 2);
  });

  it('shows a robot notice in the login prompt after the game', () => {
    open({ answer: 'kefir', played: ['kefir'], obstacles: { loginPrompt: {} } });
    cy.get('#loginPrompt-dialog iframe').its('0.contentDocument.body').should('contain', 'robot');
  });

  it('lets a person click a key, type the rest, win, and start a new game', () => {
    open({ answer: 'kefir', byHand: true, obstacles: { loginPrompt: {} } });
    cy.get('[data-key="k"]').click();
    press('efir↵');
    cy.get('#stats-dialog').contains('New game').click();
    row(1).should(spells(''));
    press('kefir↵');
    waitForRow(1);
    tiles(1).filter('[data-state="correct"]').should('have.length.below', 5);
  });

  it('drops a saved game when the server starts afresh, even in a page left open', () => {
    open({ answer: 'kefir' });
    row(1);
    press('crane↵');
    waitForRow(1);
    close();
    cy.task('setUp', { scenario: { answer: 'crane' } });
    press('moist↵');
    row(1).should(spells(''));
  });
});
