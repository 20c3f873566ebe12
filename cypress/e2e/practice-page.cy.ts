const row = (number) => cy.get(`[role="group"][aria-label="Row ${number}"]`);
const tiles = (number) => row(number).find('[data-testid="tile"]');
const messages = () => cy.get('[id^="ToastContainer-module_gameToaster"]');
const type = (keys) => cy.get('body').type(keys, { delay: 0 });

function open(scenario = {}) {
  cy.task('stage', { scenario: { answer: 'kefir', ...scenario } }).then((url) => cy.visit(url));
}

describe('the practice page', { tags: '@browser' }, () => {
  afterEach(() => cy.task('strike'));

  it('drops keys during a reveal, labels its tiles, and restores the game after a reload', () => {
    open();
    tiles(1).should('have.length', 5);
    type('fever{enter}abc');
    tiles(1).last().should('have.attr', 'aria-label', '5th letter, R, correct');
    tiles(1).last().should('have.attr', 'data-animation', 'idle');
    tiles(1)
      .first()
      .should('have.attr', 'aria-label', '1st letter, F, present in another position');
    row(2).should('have.text', '');
    cy.reload();
    tiles(1).eq(2).should('have.attr', 'data-state', 'absent').and('have.text', 'v');
  });

  it('keeps the letters of a refused row, and ignores Enter while the gear has focus', () => {
    open({ pace: 0.05, messageTime: 60_000 });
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
    open({ pace: 0.05, played: Array(4).fill('crane') });
    tiles(4).filter('[data-state="absent"][data-animation="idle"]').should('have.length', 3);
    tiles(4)
      .last()
      .should('have.attr', 'data-state', 'present')
      .and('have.attr', 'data-animation', 'idle');
    type('moist{enter}');
    tiles(5)
      .last()
      .should('have.attr', 'data-state', 'absent')
      .and('have.attr', 'data-animation', 'idle');
    cy.then(() =>
      expect(JSON.stringify(replies)).to.include('colours').and.not.to.include('kefir'),
    );
    type('moist{enter}');
    messages().should('have.text', 'KEFIR');
  });
});
