import type { Game } from '../../game/games';
import type { Cause, Failure } from '../shared/failure';
import { urlSetting } from './settings-table';

/** A failure in one line: its cause, what happened, and what the bot's owner can do about it. */
export function failureMessage({ cause, what }: Failure, game: Game): string {
  const advice: Record<Cause, string> = {
    unreachable: `Check the connection and ${urlSetting(game).variable}, then run again later.`,
    blocked: 'The bot does not get round a refusal, so try another day or from another machine.',
    'no-puzzle': "Check the machine's date and TZ, then run again later.",
    advertisement: 'Run again later, when the site may show another one.',
    'page-changed':
      'Look at the page saved in .failure/, then follow docs/troubleshooting.md to mend the selectors.',
    lost: 'Run again today to go on from the rows seen so far.',
    'local-error': 'The page is not at fault: mend this on the machine, and run again.',
  };
  return `${cause}: ${what.replace(/\.$/, '')}. ${advice[cause]}`;
}
