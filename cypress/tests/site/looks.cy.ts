import type axe from 'axe-core';
import {
  card,
  control,
  expectCopied,
  labelled,
  press,
  PHONE,
  SOLVER_TIME,
  tile,
  visit,
} from './page';
import { tap } from './real-events';

/** Each page, with something that shows only once it is complete. */
const PAGES = {
  '?rows=flock:bggyb&grey=x': '.suggestions li',
  '?rows=flock:bggyb,clove:gygbb&hint=true': '.hints li',
  '?rows=flock:bggyb,cloth:ggggg': '.review li',
  '?game=octordle&rows=flock:bggyb/ggggg/bbbbb/ybbby/bbyyb/bybbb/bbbyg/gbbbb': '.suggestions li',
  'draw.html?picture=ggggy,bybyb': '.painted li',
  'record.html?day=2026-02-28': '.turns code',
  'record.html?game=octordle': '.turns small',
};

function expectNoAxeFinding() {
  cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((source: string) => {
    cy.window()
      .then(SOLVER_TIME, (page: Cypress.AUTWindow & { axe?: typeof axe }) => {
        if (!page.axe) page.eval(source);
        // Contrast is judged on the final colours, not on those in the middle of a change.
        for (const animation of page.document.getAnimations()) animation.cancel();
        return page.axe!.run({ resultTypes: ['violations'] });
      })
      .then(({ violations }) =>
        violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`).join(),
      )
      .should('equal', '');
  });
}

/** Nothing sticks out of its card, or out of the page. */
function expectToFit() {
  cy.get('body *').should((elements) => {
    const outside = [...elements].filter((element) => {
      const holder = element
        .parentElement!.closest('.card > *, .card, body')!
        .getBoundingClientRect();
      const { left, right, width } = element.getBoundingClientRect();
      return (
        width > 1 &&
        element.checkVisibility() &&
        (left < holder.left - 1 || right > holder.right + 1)
      );
    });
    expect(outside.map((element) => element.outerHTML).join()).to.equal('');
  });
}

describe('Every page', { ...PHONE, viewportWidth: 320 }, () => {
  for (const [page, result] of Object.entries(PAGES)) {
    it(`${page} fits 320 pixels, asks no other host, and passes axe in every look`, () => {
      visit(page);
      cy.get(result, SOLVER_TIME);
      cy.window().then(({ location, performance }) => {
        const origins = performance
          .getEntriesByType('resource')
          .map(({ name }) => new URL(name).origin);
        expect([...new Set(origins)]).to.deep.equal([location.origin]);
      });
      expectToFit();
      expectNoAxeFinding();
      for (const look of ['Dark theme', 'Colour-blind palette', 'Dark theme']) {
        tap(labelled(look));
        expectNoAxeFinding();
      }
    });
  }

  it('gives a lone suggestion no more room than the first of five', () => {
    const firstHeight = () => card('Best guesses').find('li', SOLVER_TIME).first().invoke('height');
    visit('?rows=flock:bggyb');
    firstHeight().then((usual) => {
      visit('?rows=jumpy:ggggb&hard=true');
      firstHeight().should('be.at.most', usual);
      card('Best guesses').find('li').should('have.length', 1);
    });
  });

  it('speaks and copies in the colour-blind palette, from one page to the next', () => {
    visit('?rows=crane:gbbbb,moist:gbbbb');
    tap(labelled('Colour-blind palette'));
    cy.get('#contradiction').should('contain', 'an orange M');
    visit('?rows=flock:bggyb,clove:gygbb,cloth:ggggg');
    tile('Row 1', 4).should('have.attr', 'aria-label', '4th letter, C, blue');
    cy.get('#contradiction').should('contain', 'a blue L');
    tap(tile('Row 2', 2));
    expectCopied('Copy result', '⬛🟧🟧🟦⬛\n🟧🟧🟧⬛⬛\n🟧🟧🟧🟧🟧');
    press('Draw');
    control('orange');
    cy.get('main')
      .invoke('html')
      .should('not.match', /green|yellow/);
    expectCopied('Copy grid', '🟦🟧⬛⬛⬛');
    tile('Row 6', 1)
      .should('have.css', 'background-color')
      .and('match', /179, 71, 0|255, 154, 77/);
  });
});
