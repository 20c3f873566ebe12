import { boxOf, close, open, styleOf, topmostAt } from './page';

describe('the skins for any number of boards', () => {
  const TWO = { game: 'dordle', answer: ['rainy', 'movie'], played: ['stare'] };
  const paintOf = (tile) => `${styleOf(tile).backgroundColor} ${styleOf(tile).backgroundImage}`;

  /** Checks a skin after STARE. Its first tiles are then grey, grey and yellow. */
  function skinHas(skin, title, check) {
    it(`${skin} has ${title}`, () => {
      open({ ...TWO, skin });
      cy.get('.box, section span').should((tiles) => {
        expect(tiles.text()).to.include('stare');
        check([...tiles]);
      });
    });
  }

  afterEach(close);

  skinHas('live', 'two tables for Dordle, with their colours inline', (tiles) => {
    expect(tiles).to.have.length(2 * 7 * 5);
    expect(tiles[2].style.backgroundColor).not.to.equal('');
  });

  skinHas('joined', 'ten evenly spaced tiles in a row', (tiles) => {
    const lefts = [...tiles[0].parentElement.children].map((tile) => boxOf(tile).left);
    expect(lefts).to.have.length(10);
    expect(lefts[5] - lefts[4]).to.equal(lefts[1] - lefts[0]);
  });

  skinHas('faint', 'greys that look like empty tiles', (tiles) => {
    expect(paintOf(tiles[0]))
      .to.equal(paintOf(tiles.at(-1)))
      .and.not.to.equal(paintOf(tiles[2]));
  });

  skinHas('doubled', 'a hidden copy of each board', (tiles) => {
    const esses = tiles.filter((tile) => tile.textContent === 's');
    expect(esses.map((tile) => topmostAt(tile) === tile)).to.eql([false, true, false, true]);
  });

  skinHas('tall', 'tiles under a floating keyboard', (tiles) => {
    expect(tiles.some((tile) => topmostAt(tile)?.matches('button'))).to.equal(true);
  });

  for (const [skin, image] of [
    ['gradient', 'linear-gradient'],
    ['pictures', 'url'],
  ]) {
    skinHas(skin, 'colours only in background images', (tiles) => {
      expect(paintOf(tiles[2]))
        .to.include(`rgba(0, 0, 0, 0) ${image}(`)
        .and.not.to.equal(paintOf(tiles[0]));
    });
  }

  skinHas('strips', 'wide tiles in rows of three heights', (tiles) => {
    const [played, current, future] = [0, 5, 10].map((index) => boxOf(tiles[index]));
    expect(played.height).to.be.above(future.height).and.below(current.height);
    expect(current.width).to.be.above(current.height);
  });
});
