import path from 'node:path';
import { writeAtomically } from '../../../src/files/write-file';
import { boardsOf } from '../../../src/game/boards';
import { addDays } from '../../../src/game/calendar';
import { OCTORDLE, QUORDLE, WORDLE, type Game } from '../../../src/game/games';
import { pastAnswersFile } from '../../../src/past-answers/find-history';
import { addPastAnswers } from '../../../src/past-answers/store';
import { dayFrom } from '../../../src/record/day-record';
import { writeDay } from '../../../src/record/node/results';
import { filesOfGame, HEBREW, SIX_LETTERS } from '../../../test/helpers/own-games';

const EIGHT_WORDS = 'cloth banal abbey kefir rainy movie jolly knoll';

/** Made-up days: the game, how many days ago, the answers, then each attempt's guesses. */
const DAYS: [Game, number, string, ...string[]][] = [
  [WORDLE, 0, 'kefir', 'prate diner kefir'],
  [WORDLE, 1, 'cloth', 'flock clove cloth'],
  [WORDLE, 2, 'banal', 'acres balmy baulk banal'],
  [WORDLE, 3, 'wight', 'slate fight might night right tight', 'wight'],
  [WORDLE, 4, 'abbey', 'kebab abbey'],
  [WORDLE, 5, 'jolly', 'folly dolly holly golly lolly molly'],
  [WORDLE, 6, 'rainy', 'slate'],
  [WORDLE, 90, 'knoll', 'crane blown knoll'],
  [QUORDLE, 0, 'cloth banal abbey kefir', 'slate round cloth banal abbey kefir'],
  [OCTORDLE, 0, EIGHT_WORDS, `slate round ${EIGHT_WORDS}`],
];

/** Fills a folder with the results and past answers of a bot whose latest game is on this date. */
export function writeSampleRecord(folder: string, latest: string): void {
  for (const [game, daysAgo, answers, ...guesses] of DAYS) {
    const date = addDays(latest, -daysAgo);
    const attempts = guesses.map((words) => boardsOf(words.split(' '), answers.split(' ')));
    writeDay(folder, dayFrom({ game, date, attempts }));
    if (game.usesPastAnswers) addPastAnswers(pastAnswersFile(folder), [{ date, word: answers }]);
  }
}

/** Fills a folder with two game files and a win of one. Returns their paths, as `WORDLE_GAMES` takes them. */
export function writeForeignRecord(folder: string, date: string): string {
  for (const [name, text] of Object.entries({
    ...filesOfGame(HEBREW),
    ...filesOfGame(SIX_LETTERS),
  })) {
    writeAtomically(path.join(folder, name), text);
  }
  writeDay(
    folder,
    dayFrom({ game: SIX_LETTERS, date, attempts: [boardsOf(['bottle', 'garden'], ['garden'])] }),
  );
  return ['hebrew.json', 'six.json'].map((name) => path.join(folder, name)).join(',');
}
