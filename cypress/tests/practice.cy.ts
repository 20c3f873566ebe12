// The bot's scenarios try the practice page all over. These check what the bot would not notice.

const tiles = (row) => cy.get(`[aria-label="Row ${row}"] [data-testid="tile"]`);
const type = (keys) => cy.get('body').type(keys, { delay: 0 });

function open(scenario) {
  cy.task('setUp', { scenario: { pace: 0.05, ...scenario } }).then((url) => cy.visit(url));
}

/** The page drops keys until a row has turned, so a letter is typed until it shows. */
function waitForKeys(row) {
  tiles(row).should(([first]) => {
    const page = first.ownerDocument.defaultView;
    if (!first.textContent)
      page.document.body.dispatchEvent(
        new page.KeyboardEvent('keydown', { key: 'x', bubbles: true }),
      );
    expect(first.textContent).to.equal('x');
  });
  type('{backspace}');
}

describe('the practice page', () => {
  afterEach(() => cy.task('tearDown'));

  it('keeps the answer from the browser until the game is over', () => {
    const replies = [];
    cy.intercept('**', (request) => request.continue(({ body }) => void replies.push(body)));
    open({ answer: 'kefir', played: Array(4).fill('crane'), messageTime: 600_000 });
    waitForKeys(5);
    type('moist{enter}');
    waitForKeys(6);
    cy.then(() =>
      expect(JSON.stringify(replies)).to.include('colours').and.not.to.include('kefir'),
    );
    type('moist{enter}');
    cy.get('[id^="ToastContainer-module_gameToaster"]').should('have.text', 'KEFIR');
  });

  it("drops keys during a reveal, and has the live page's labels", () => {
    open({ answer: 'kefir', pace: 10_000 });
    waitForKeys(1);
    type('fever{enter}');
    tiles(1).first().should('have.attr', 'data-animation', 'flip-in');
    type('abc');
    tiles(2).should('have.text', '');
    tiles(1).last().should('have.attr', 'aria-label', '5th letter, R');
  });

  it('lets a person click a key, type the rest, win, and start a new game', () => {
    open({ answer: 'kefir', byHand: true, obstacles: { loginPrompt: {} } });
    waitForKeys(1);
    cy.get('[data-key="k"]').click();
    // A key that kept the focus would be pressed again by Enter.
    cy.get('[data-key="k"]').should('not.have.focus');
    type('efir{enter}');
    tiles(1).last().should('have.attr', 'aria-label', '5th letter, R, correct');
    cy.get('#stats-dialog').contains('New game').click();
    tiles(1).should('have.text', '');
  });

  it('drops a saved game when the server starts afresh, even in a page left open', () => {
    open({ answer: 'kefir', played: ['crane'] });
    waitForKeys(2);
    cy.task('tearDown');
    cy.task('setUp', { scenario: { answer: 'crane' } });
    type('moist{enter}');
    tiles(1).should('have.text', '');
  });
});
