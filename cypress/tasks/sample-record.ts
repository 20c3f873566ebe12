import { addDays } from '../../src/game/calendar';
import { rowOf } from '../../src/game/colours';
import { dayFrom } from '../../src/record/day';
import { addPastAnswers, pastAnswersFile } from '../../src/past-answers/store';
import { writeDay } from '../../src/record/results';

/** Made-up days, the latest first: an answer, then each attempt's guesses. */
const GAMES = [
  ['kefir', 'prate diner kefir'],
  ['cloth', 'flock clove cloth'],
  ['banal', 'acres balmy baulk banal'],
  ['wight', 'slate fight might night right tight', 'wight'],
  ['abbey', 'kebab abbey'],
  ['jolly', 'folly dolly holly golly lolly molly'],
];

/** Fills a folder with the results and past answers of a bot whose latest game is on this date. */
export function writeSampleRecord(folder: string, latest: string): void {
  GAMES.forEach(([answer, ...boards], daysAgo) => {
    const date = addDays(latest, -daysAgo);
    const attempts = boards.map((guesses) => ({
      rows: guesses.split(' ').map((guess) => rowOf(guess, answer!)),
    }));
    writeDay(folder, dayFrom({ date, attempts }));
    addPastAnswers(pastAnswersFile(folder), [{ date, word: answer! }]);
  });
}
