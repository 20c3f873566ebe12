import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/package-files';
import { boardsOf } from '../../../src/game/boards';
import { rowOf } from '../../../src/game/colours';
import { parseGame, WORDLE } from '../../../src/game/games';
import { parseBoards, parseFacts } from '../../../src/game/parse';
import {
  firstMissing,
  knownColours,
  playedOf,
  rowsOf,
  sheetOf,
  withConfirmed,
  withGuess,
  withSolvedToggled,
  withTap,
  withWord,
} from '../../../src/site/helper/sheet';
import {
  changedTo,
  enteredIn,
  movedBy,
  redone,
  startAt,
  undone,
  withEntered,
} from '../../../src/site/helper/timeline';
import { anyColours, crowdedWord } from '../../helpers/words';

const DORDLE = parseGame('dordle');
const CHOICES = { hard: true, hint: true };
/** So few that a row or two leaves one word, which the page then fills in. */
const WORDS = loadLexicon().words.filter((_, at) => at % 500 === 0);

/** Does to the state what the page's controls do. */
class Player {
  constructor(game, words = WORDS) {
    // The page remembers what a game's rows leave, so each list needs its own id.
    this.rules = { game: { ...game, id: `${game.id} ${words.length}` }, facts: [], words };
    this.timeline = startAt({ gameId: game.id, games: {}, choices: CHOICES });
  }
  get sheet() {
    return enteredIn(this.timeline.now).sheet;
  }
  get rows() {
    return rowsOf(this.sheet, this.rules);
  }
  enter(sheet) {
    this.timeline = changedTo(this.timeline, withEntered(this.timeline.now, { sheet }));
  }
  type(word) {
    this.enter(withGuess(this.sheet, word, this.rules, this.rules.game.boards > 1));
  }
  retype(row, word) {
    if (this.sheet[row]) this.enter(withWord(this.sheet, row, word));
  }
  tap(place, position) {
    if (this.rows[place.board][place.row])
      this.enter(withTap(this.sheet, place, position, this.rules));
  }
  markSolved(place) {
    if (this.rows[place.board][place.row])
      this.enter(withSolvedToggled(this.sheet, place, this.rules));
  }
  move(how, ...more) {
    this.timeline = how(this.timeline, ...more);
  }
  /** Taps only the tiles that look wrong. */
  colour(place, colours) {
    const shown = () => this.rows[place.board][place.row];
    const wrongTile = () => [...colours].findIndex((colour, at) => shown().colours[at] !== colour);
    for (let taps = 0; taps < 30 && wrongTile() >= 0; taps++) this.tap(place, wrongTile());
    if (shown().isMissing) this.enter(withConfirmed(this.sheet, place, this.rules));
  }
  /** Makes the page agree with the real game, from the top row down. */
  copy(guesses, boards) {
    this.enter(this.sheet.slice(0, guesses.length));
    guesses.forEach((guess, row) => {
      if (!this.sheet[row]) this.type(guess);
      if (this.sheet[row].guess !== guess) this.retype(row, guess);
      boards.forEach((rows, board) => rows[row] && this.colour({ board, row }, rows[row].colours));
    });
  }
}

const word = fc.constantFrom(...WORDS);
const place = (game) => fc.record({ board: fc.nat(game.boards - 1), row: fc.nat(3) });
const anyAction = (game) =>
  fc.oneof(
    word.map((each) => ['type', each]),
    fc.tuple(fc.constant('retype'), fc.nat(3), word),
    fc.tuple(fc.constant('tap'), place(game), fc.nat(4)),
    fc.tuple(fc.constant('markSolved'), place(game)),
    fc.constantFrom(
      ['move', undone],
      ['move', redone],
      ['move', movedBy, -1],
      ['move', movedBy, 1],
    ),
  );

describe.each([WORDLE, DORDLE])('$name', (game) => {
  const games = fc.uniqueArray(word, { minLength: 3 + game.boards, maxLength: 3 + game.boards });

  test('any slips, retypes, undo and Back, once mended, end as the game entered directly', () => {
    fc.assert(
      fc.property(games, fc.array(anyAction(game), { size: 'medium' }), (words, actions) => {
        const guesses = words.slice(0, 4);
        const real = boardsOf(guesses, words.slice(3));
        const [direct, clumsy] = [new Player(game), new Player(game)];
        direct.copy(guesses, real);
        clumsy.copy(guesses, real);
        for (const [action, ...details] of actions) clumsy[action](...details);
        clumsy.copy(guesses, real);

        expect(playedOf(direct.rows)).toEqual(real);
        expect(playedOf(clumsy.rows)).toEqual(real);
        expect(clumsy.timeline.now.choices).toEqual(CHOICES);
      }),
      { numRuns: 30 },
    );
  });

  test('a slip that is mended later leaves no colour that the page made up', () => {
    const slips = fc.tuple(games, place(game), fc.nat(4));
    fc.assert(
      fc.property(slips, ([words, { board }, position]) => {
        const guesses = words.slice(0, 3);
        const real = boardsOf(guesses, words.slice(3));
        const player = new Player(game);
        player.copy(guesses.slice(0, 1), real);
        player.tap({ board, row: 0 }, position);
        for (const row of [1, 2]) {
          player.type(guesses[row]);
          const { wasAsked } = player.sheet[row].marks[board];
          if (wasAsked) player.colour({ board, row }, real[board][row].colours);
        }
        player.colour({ board, row: 0 }, real[board][0].colours);

        player.rows[board].forEach(({ colours, isFilledIn, isMissing }, row) => {
          const isWhollyFilledIn = isFilledIn.every(Boolean) && !isMissing;
          if (isWhollyFilledIn) expect(colours).toBe(real[board][row].colours);
          const greens = [...colours].map((colour) => (colour === 'g' ? 'g' : '.')).join('');
          expect(real[board][row].colours).toMatch(new RegExp(greens));
        });
      }),
    );
  });
});

test('after a mend, each later row that was copied is still right, or is asked for', () => {
  const words = fc.uniqueArray(crowdedWord, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(words, anyColours, fc.boolean(), ([answer, ...guesses], slipped, typesFirst) => {
      const [real] = boardsOf(guesses, [answer]);
      const player = new Player(WORDLE);
      if (typesFirst) guesses.forEach((guess) => player.type(guess));
      guesses.forEach((guess, row) => {
        if (!typesFirst) player.type(guess);
        const untapped = player.sheet;
        player.colour({ board: 0, row }, row === 0 ? slipped : real[row].colours);
        // A row that was typed ahead and never tapped looks like one that is still to be coloured.
        fc.pre(!typesFirst || player.sheet !== untapped);
      });
      player.colour({ board: 0, row: 0 }, real[0].colours);
      const [played] = playedOf(player.rows);
      expect(played).toEqual(real.slice(0, played.length));
    }),
    { numRuns: 100 },
  );
});

test('a green that was filled in from a slip is asked for, though its letter is still known', () => {
  const player = new Player(WORDLE);
  player.copy(['trace', 'cloud'], parseBoards(WORDLE, 'trace:bggyg cloud:gbbbb'));
  player.colour({ board: 0, row: 0 }, 'bggyb');
  expect(firstMissing(player.rows)).toEqual({ board: 0, row: 1 });
});

test('a win that was filled in from a slip is asked for after the mend', () => {
  const player = new Player(DORDLE, ['stare', 'stale', 'stage', 'stark', 'crane']);
  player.type('stare');
  player.colour({ board: 0, row: 0 }, 'ggggb');
  player.type('stark');
  expect(player.rows[0][1]).toMatchObject({ colours: 'ggggg', isFilledIn: Array(5).fill(true) });

  player.colour({ board: 0, row: 0 }, 'gggbg');
  expect(firstMissing(player.rows)).toEqual({ board: 0, row: 1 });
  expect(playedOf(player.rows)[0]).toEqual([rowOf('stare', 'stale')]);
});

test('a row after a "Mark solved" that is taken back is asked for', () => {
  const player = new Player(DORDLE, loadLexicon().words);
  player.enter(sheetOf(parseBoards(DORDLE, 'stare:ggggg/bbbbb mound:/bbbbb')));
  player.markSolved({ board: 0, row: 0 });
  expect(firstMissing(player.rows)).toEqual({ board: 0, row: 1 });
});

test('a known letter that is entered later does not recolour a tile that was left grey', () => {
  const player = new Player(WORDLE);
  player.type('slate');
  player.rules.facts = parseFacts('y', 'a1');
  expect(playedOf(player.rows)).toEqual(parseBoards(WORDLE, 'slate:bbbbb'));
});

test('a filled-in yellow gives way to a green of its letter, and comes back when that goes', () => {
  const player = new Player(WORDLE);
  const place = { board: 0, row: 1 };
  player.copy(['alert'], parseBoards(WORDLE, 'alert:bbyyb'));
  player.type('sheer');
  expect(player.rows[0][1].colours).toBe('bbyby');
  for (const position of [3, 3, 4]) player.tap(place, position);
  expect(player.rows[0][1].colours).toBe(rowOf('sheer', 'drier').colours);
  player.tap(place, 3);
  expect(player.rows[0][1].colours).toBe('bbybg');
});

test('Undo takes back what Back did', () => {
  const player = new Player(WORDLE);
  const real = parseBoards(WORDLE, 'stare:bbgyy drive:bybby');
  player.copy(['stare', 'drive'], real);
  player.move(movedBy, -1);
  player.move(undone);
  expect(playedOf(player.rows)).toEqual(real);
});

test('Back takes a row and keeps a mend, and Forward brings the row back', () => {
  const player = new Player(WORDLE);
  player.copy(['stare', 'drive'], parseBoards(WORDLE, 'stare:bbgyy drive:bybby'));
  player.colour({ board: 0, row: 0 }, 'bbyyy');
  player.move(movedBy, -1);
  expect(playedOf(player.rows)).toEqual(parseBoards(WORDLE, 'stare:bbyyy'));
  player.move(movedBy, 1);
  expect(playedOf(player.rows)).toEqual(parseBoards(WORDLE, 'stare:bbyyy drive:bybby'));
});

test('tiles that were filled in from a row are asked for when that row goes', () => {
  const player = new Player(WORDLE);
  const real = boardsOf(['stare', 'drive', 'realm'], ['relay']);
  player.copy(['stare', 'drive', 'realm'], real);
  player.retype(0, 'stane');
  expect(firstMissing(player.rows)).toEqual({ board: 0, row: 1 });
  player.retype(0, 'stare');
  expect(playedOf(player.rows)).toEqual(real);

  player.enter(player.sheet.slice(1));
  expect(firstMissing(player.rows)).toEqual({ board: 0, row: 0 });
  player.colour({ board: 0, row: 0 }, 'bybby');
  expect(firstMissing(player.rows)).toEqual({ board: 0, row: 1 });
  player.colour({ board: 0, row: 1 }, 'ggyyb');
  expect(playedOf(player.rows)).toEqual([real[0].slice(1)]);
});

test('with no row to take, Back leaves other games and Undo alone', () => {
  const player = new Player(WORDLE);
  player.type('stare');
  player.move(changedTo, { ...player.timeline.now, gameId: 'quordle' });
  player.move(movedBy, -1);
  expect(player.timeline.now.gameId).toBe('quordle');
  player.move(undone);
  expect(player.sheet).toMatchObject([{ guess: 'stare' }]);
});

describe('a newly typed row', () => {
  const rules = { game: WORDLE, facts: [] };

  test('it starts with the colours that are already known', () => {
    expect(knownColours('clock', [{ guess: 'flock', colours: 'bggyb' }], rules)).toBe('yggbb');
    expect(knownColours('cloth', [{ guess: 'clout', colours: 'gggby' }], rules)).toBe('ggggb');
    expect(knownColours('clock', [], rules)).toBe('bbbbb');
  });

  test('it never promises more than the answer gives', () => {
    const lit = (colours) => colours.replaceAll('b', '').length;
    fc.assert(
      fc.property(fc.array(crowdedWord), crowdedWord, crowdedWord, (earlier, guess, answer) => {
        const real = rowOf(guess, answer).colours;
        const rows = earlier.map((each) => rowOf(each, answer));
        const promised = knownColours(guess, rows, rules);
        expect(real).toMatch(new RegExp(promised.replace(/[yb]/g, '.')));
        expect(lit(promised)).toBeLessThanOrEqual(lit(real));
      }),
    );
  });
});
