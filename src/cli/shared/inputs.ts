// Loads the files that options name, and says what is doubtful about a command's input.
import { existsSync } from 'node:fs';
import { readSetting, recordFolder } from '../../bot/node/settings';
import { SETTINGS } from '../../bot/node/settings-table';
import { InputError } from '../../common/errors';
import { counted } from '../../common/wording';
import { lexiconOf } from '../../files/game-lexicon';
import { loadLexicon } from '../../files/package-files';
import { isForeign, readDictionary, type Dictionary } from '../../files/word-list';
import { guessesOf, type Boards } from '../../game/boards';
import { addDays, daysBetween, today } from '../../game/calendar';
import { WORDLE, type Game } from '../../game/games';
import { hardModeBreaches } from '../../game/hard-mode';
import { capitals } from '../../game/letters';
import { weightsOf } from '../../game/weights';
import { findHistory, pastAnswersFile, type FoundHistory } from '../../past-answers/find-history';
import type { Lexicon } from '../../solver/lexicon';
import type { UsedWord } from '../../solver/prior';
import { note } from './output';

const STALE_DAYS = 7;
const DAYS_FETCHED_A_MINUTE = 240;

/** The past answers of `--history`, or else those that `findHistory` finds. */
export function knownHistory(file: string | undefined): FoundHistory {
  return findHistory({
    file: file ?? readSetting(SETTINGS.history),
    folders: [recordFolder(), '.'],
  });
}

/** The same, with notes about them. Given the puzzle's date, it also notes a history that ends long before it. */
export function loadHistory(game: Game, file: string | undefined, date?: string): UsedWord[] {
  if (!game.usesPastAnswers) return [];
  const { history, notes } = knownHistory(file);
  notes.forEach(note);
  const newest = history
    .map((answer) => answer.date ?? '')
    .sort()
    .at(-1);
  if (newest === undefined) {
    note(`No past answers are known; ${syncAdvice(file, history)}, for better guesses.`);
  } else if (newest && date && addDays(newest, STALE_DAYS) < date) {
    note(`Note: the past answers end on ${newest}; ${syncAdvice(file, history)}.`);
  }
  return history;
}

/** Only a folder that keeps past answers already, as a bot's repository does, is the place for more. */
function syncAdvice(file: string | undefined, history: readonly UsedWord[]): string {
  const isKeptHere =
    readSetting(SETTINGS.history) !== undefined || existsSync(pastAnswersFile(recordFolder()));
  const flag = file ? ` --history ${file}` : isKeptHere ? '' : ' --user';
  const missing = daysBetween(WORDLE.firstDate, today()) - history.length;
  const minutes = Math.max(1, Math.ceil(missing / DAYS_FETCHED_A_MINUTE));
  return `"fivegreen history sync${flag}" fetches the missing days in about ${counted(minutes, 'minute')}`;
}

/** The dictionary of `--words`, with notes about the file. */
export function loadDictionary(file: string, game: Game): Dictionary {
  if (game.words) throw new InputError(`${game.name} has its own words; leave out --words.`);
  const dictionary = readDictionary(file);
  dictionary.notes.forEach(note);
  return dictionary;
}

/** The lexicon for `--words`, or else the game's. */
export function loadWords(file: string | undefined, game: Game): Lexicon {
  if (file === undefined) return lexiconOf(game);
  const { words, counts } = loadDictionary(file, game);
  const bank = loadLexicon();
  if (!isForeign(words, bank)) return { ...bank, words };
  const weights = weightsOf(counts);
  const chances = weights ? 'their counts give their chances' : 'they all have the same chance';
  note(`Note: most words in ${file} are not English, so ${chances}.`);
  return { ...bank, words, weights, isForeign: true, ranks: new Map() };
}

/** A word from outside the bank is taken as it is, but could be a slip of the finger. */
export function noteNonBankWords(
  words: readonly string[],
  { game, lexicon }: { game: Game; lexicon: Lexicon },
): void {
  for (const word of new Set(words)) {
    if (lexicon.words.includes(word)) continue;
    note(`Note: ${capitals(word, game)} is not in the word bank, but is accepted.`);
  }
}

/** Notes the guesses, from the turn `first` on, that the bank lacks or that break hard mode. */
export function noteDoubtfulRows(
  { game, lexicon, hard }: { game: Game; lexicon: Lexicon; hard?: boolean | undefined },
  boards: Boards,
  first = 0,
): void {
  noteNonBankWords(guessesOf(boards).slice(first), { game, lexicon });
  if (hard) for (const breach of hardModeBreaches(game, boards[0]!, first)) note(`Note: ${breach}`);
}
