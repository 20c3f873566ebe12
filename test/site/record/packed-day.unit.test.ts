import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../../src/game/games';
import { dayFrom } from '../../../src/record/day-record';
import { packDay, unpackDay } from '../../../src/site/record/packed-day';
import { anyBoards } from '../../helpers/words';

test('any day comes back from the form in which the site carries it', () => {
  const days = fc
    .constantFrom(...GAMES)
    .chain((game) =>
      fc
        .array(anyBoards(game), { maxLength: 2 })
        .map((attempts) => dayFrom({ game, date: '2026-03-03', hard: true, attempts })),
    );
  fc.assert(
    fc.property(days, (day) => void expect(unpackDay(day.game, packDay(day))).toEqual(day)),
  );
});
