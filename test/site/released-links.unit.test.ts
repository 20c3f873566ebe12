// Links that people made with a release. Each has to open what it opened then.
import { expect, test } from 'vitest';
import { OCTORDLE, WORDLE } from '../../src/game/games';
import * as draw from '../../src/site/draw/link';
import * as helper from '../../src/site/helper/link';
import * as record from '../../src/site/record/link';

const TWO_ROWS = '?rows=flock:bggyb,clove:gggbb';
const SIX_ROWS = `?rows=${[...'fdhglm'].map((letter) => `${letter}olly:bgggg`).join(',')}`;

test.each([
  [''],
  [TWO_ROWS],
  [SIX_ROWS],
  [`${TWO_ROWS}&hard=true&strategy=entropy`],
  ['?strategy=frequency'],
  ['?strategy=random'],
  ['?rows=xxxxx:bbbbb'],
  ['?game=dordle&rows=rainy:ggggg/bbybb,moved:/gggyb'],
  ['?game=octordle&strategy=bold&common=false&hint=true'],
  ['?green=b1,a2&yellow=l3&grey=cres'],
  ['?game=QUORDLE&hard=true&grey=x', '?game=quordle'],
  ['?rows=flock:bggyb,clove:gygbb'],
  ['?rows=cloth:ggggg,flock:bggyb'],
  ['?strategy=best&hard=false&rows=&utm_source=chat', ''],
  ['?hard=TRUE&strategy=Entropy', '?hard=true&strategy=entropy'],
  ['?rows=FLOCK%3A02210%2CClove%3AGGGXX', TWO_ROWS],
  ['?rows=flock=.ggy-;clove+ggg..', TWO_ROWS],
  ['?rows=flock:bggyb+clove:gggbb', TWO_ROWS],
  ['?rows=flock:⬛🟩🟩🟨⬜%0Aclove:🟧🟧🟧⬛⬛,', TWO_ROWS],
])('the helper opens %s', (query, meaning = query) => {
  const { setup, problem } = helper.readLink(query);
  expect(problem).toBeUndefined();
  const parts = (link) => link.slice(1).split('&').sort();
  expect(parts(helper.linkTo(setup))).toEqual(parts(meaning));
});

const DUCK = ['ygbbb', 'bgbbg', 'bgggg', 'bgggb', 'bbbbb', 'ggggg'];
const SHORT = ['ybbbb', 'ggggg', 'bbbbb', 'bbbbb', 'bbbbb', 'bbbbb'];

test.each([
  ['', DUCK, 'could', ''],
  [`?picture=${DUCK.join(',')}&answer=cloth&seed=k3x9`, DUCK, 'cloth', 'k3x9'],
  ['?picture=ybbbb,ggggg', SHORT, 'could', ''],
  ['?picture=10000+22222&answer=XXXXX', SHORT, 'xxxxx', ''],
  ['?picture=Wordle+1,718+2/6%0A%0A🟨⬜⬜⬜⬜%0A🟩🟩🟩🟩🟩&seed=a+b.', SHORT, 'could', 'a b'],
])('the drawing board opens %s', (query, picture, answer, seed) => {
  expect(draw.readLink(query)).toEqual({ drawing: { game: WORDLE, picture, answer, seed } });
});

test.each([
  ['', WORDLE, '2026-03-03'],
  ['?day=2026-03-02', WORDLE, '2026-03-02'],
  ['?game=octordle', OCTORDLE, '2026-03-03'],
  ['?game=octordle&day=2026-03-02', OCTORDLE, '2026-03-02'],
])('the record opens the day for %s', (query, game, date) => {
  const days = [{ date: '2026-03-02' }, { date: '2026-03-03' }];
  const played = new Map([WORDLE, OCTORDLE].map((game) => [game, days]));
  expect(record.readLink(query, played)).toEqual({ game, date });
});
