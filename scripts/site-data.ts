// What vite.config.mts builds into the site, besides its code.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readSetting } from '../src/bot/node/settings';
import { SETTINGS } from '../src/bot/node/settings-table';
import { messageOf } from '../src/common/errors';
import { lexiconOf } from '../src/files/game-lexicon';
import { loadLexicon, packageRoot } from '../src/files/package-files';
import { emptyBoards } from '../src/game/boards';
import { isBuiltIn, withoutLists, type Game } from '../src/game/games';
import { pastAnswersFile } from '../src/past-answers/find-history';
import { readPastAnswers } from '../src/past-answers/read';
import { gamesIn, readResults } from '../src/record/node/results';
import { packWords } from '../src/site/parts/packed-words';
import { packDay } from '../src/site/record/packed-day';
import { WORDLIST_NAMES, type OpenerMemory } from '../src/solver/lexicon';
import { createGameSolver } from '../src/solver/solver';

const BUNDLED_PACKAGES = ['preact', '@fontsource-variable/bricolage-grotesque'];

const recordFolder = path.resolve(process.env.WORDLE_OUT?.trim() || '.');
/** The games from game files that the site is built with. */
const ownGames = readSetting(SETTINGS.games).filter((game) => !isBuiltIn(game));
const read = (file: string) => readFileSync(path.join(packageRoot, file), 'utf8');

/** The modules that src/site/virtual.d.ts declares. A damaged file gets a warning and is skipped. */
export const DATA_MODULES: Record<string, (warn: (message: string) => void) => unknown> = {
  'virtual:wordlists': () =>
    Object.fromEntries(WORDLIST_NAMES.map((name) => [name, read(`wordlists/${name}.txt`)])),

  'virtual:own-games': () => ownGames.map(withoutLists),

  'virtual:own-words': () =>
    Object.fromEntries(
      ownGames.map((game) => [game.id, { ...game, source: undefined, openers: openersOf(game) }]),
    ),

  'virtual:bank'() {
    const { words, classic } = loadLexicon();
    const own = ownGames.map(({ id, words, answers }) => [
      id,
      { words, ...(answers !== words && { answers }) },
    ]);
    return {
      classic: packWords(classic),
      others: packWords(words.filter((word) => !classic.has(word))),
      own: Object.fromEntries(own),
    };
  },

  'virtual:past-answers'(warn) {
    try {
      return readPastAnswers(pastAnswersFile(recordFolder));
    } catch (error) {
      warn(`The helper does without past answers. ${messageOf(error)}`);
      return [];
    }
  },

  'virtual:days': (warn) =>
    gamesIn(recordFolder).map((game) => {
      const { days, problems } = readResults(recordFolder, game);
      for (const problem of problems) warn(problem);
      return { game, days: days.map(packDay) };
    }),

  'virtual:manual'() {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
    return server && repository ? `${server}/${repository}/blob/HEAD/` : null;
  },
};

/** The plain files that the site serves besides its pages, by name. */
export const TEXT_FILES: Record<string, () => string> = {
  'licences.txt': licenceText,
};

/** What a visitor's browser would take seconds to find, by the solver's own keys. */
function openersOf(game: Game): Record<string, unknown> {
  const found: Record<string, unknown> = {};
  const lexicon = lexiconOf(game);
  const remember: OpenerMemory = (key, search) => (found[key] = lexicon.remember!(key, search));
  createGameSolver({ game, lexicon: { ...lexicon, remember } }).choose({
    boards: emptyBoards(game),
  });
  return found;
}

/** The notices of everything that the site hands to its visitors. */
function licenceText(): string {
  const files = [
    'LICENSE',
    ...readdirSync(path.join(packageRoot, 'wordlists/licences')).map(
      (name) => `wordlists/licences/${name}`,
    ),
    ...BUNDLED_PACKAGES.map((name) => `node_modules/${name}/LICENSE`),
  ];
  return files.map((file) => `== ${file}\n\n${read(file)}`).join('\n\n');
}
