// What vite.config.mts builds into the site, besides its code.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../src/files/package-root';
import { messageOf } from '../src/common/errors';
import { pastAnswersFile, readPastAnswers } from '../src/past-answers/store';
import { readResults } from '../src/record/results';
import { WORDLIST_NAMES } from '../src/solver/lexicon';

const BUNDLED_PACKAGES = ['preact', 'dayjs', '@fontsource-variable/bricolage-grotesque'];

const recordFolder = path.resolve(process.env.WORDLE_OUT?.trim() || '.');
const read = (file: string) => readFileSync(path.join(packageRoot, file), 'utf8');

/** The modules that src/site/virtual.d.ts declares. A damaged file gets a warning and is skipped. */
export const DATA_MODULES: Record<string, (warn: (message: string) => void) => unknown> = {
  'virtual:wordlists': () =>
    Object.fromEntries(WORDLIST_NAMES.map((name) => [name, read(`wordlists/${name}.txt`)])),

  'virtual:past-answers'(warn) {
    try {
      return readPastAnswers(pastAnswersFile(recordFolder));
    } catch (error) {
      warn(`The helper does without past answers. ${messageOf(error)}`);
      return [];
    }
  },

  'virtual:days'(warn) {
    const { days, problems } = readResults(recordFolder);
    for (const problem of problems) warn(problem);
    return days;
  },
};

/** The notices of everything that the site hands to its visitors. */
export function licenceText(): string {
  const files = [
    'LICENSE',
    ...readdirSync(path.join(packageRoot, 'wordlists/licences')).map(
      (name) => `wordlists/licences/${name}`,
    ),
    ...BUNDLED_PACKAGES.map((name) => `node_modules/${name}/LICENSE`),
  ];
  return files.map((file) => `== ${file}\n\n${read(file)}`).join('\n\n');
}
