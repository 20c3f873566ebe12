// A failure in words: what was in the way, and what the bot's owner can do about it.
import { counted, quote } from '../../common/wording';
import { guessesOf } from '../../game/boards';
import type { Game } from '../../game/games';
import { turnSquares } from '../../game/share';
import type { Cause } from '../shared/failure';
import type { FailedAttempt } from '../shared/protocol';
import { needsChoice, obstacleIn, type Survey } from '../shared/survey';
import { urlSetting } from './settings-table';

const MAX_LISTED = 20;

const REPORT_IT =
  'Look at the picture and the report in .failure/, and follow docs/troubleshooting.md.';

const HOW_TO_PRESS =
  'If one of these leads to the game, and you agree to what it does, set `press: ITS LABEL`, or use --press at a command line.';

/** A failure in one line: its cause, what happened, and what to do next. */
export function failureMessage(failure: FailedAttempt, game: Game): string {
  const { cause, what, survey } = failure;
  const usualAdvice: Record<Cause, string> = {
    unreachable: `Check the connection and ${game.words ? 'the address' : urlSetting(game).variable}, then run again later.`,
    blocked:
      'The bot does not get round a refusal. Try another day, or follow "Play from your own computer" in docs/action.md.',
    'no-puzzle': "Check the machine's date and TZ, then run again later.",
    advertisement: 'Run again later, when the site may show another one.',
    'page-changed': REPORT_IT,
    unresponsive: 'The page may have hung or crashed the browser. Run again later.',
    lost: 'Run again today to go on from the rows seen so far.',
    'local-error': 'The page is not at fault: mend this on the machine, and run again.',
  };
  const obstacle = cause === 'page-changed' || cause === 'advertisement' ? survey : undefined;
  const advice =
    failure.advice ??
    (obstacle && needsChoice(obstacle) ? HOW_TO_PRESS : undefined) ??
    (obstacle?.inPlaceOfBoards && !obstacle.cover ? checkAddress(game) : usualAdvice[cause]);
  const seen = obstacle ? obstacleIn(obstacle) : [];
  return [`${cause}: ${what.replace(/\.$/, '')}.`, ...seen, advice].join(' ');
}

export function checkAddress(game: Game): string {
  if (game.words)
    return `Check that the address, the words and the shape of ${game.name} are those of one game.`;
  return `Check that ${urlSetting(game).variable} is a page of ${game.name}, in English.`;
}

/** All of a survey, a sentence a line. A board's letters are left out, since they could be today's. */
export function surveyLines(survey: Survey): string[] {
  const { boards, cover, text, controls, inPlaceOfBoards, unmatched } = survey;
  const turns = guessesOf(boards?.rows ?? []);
  const more = controls.length - MAX_LISTED;
  return [
    boards
      ? `The bot sees ${counted(boards.rows.length, 'board')} by the page's ${boards.form}, with ${counted(turns.length, 'row')} played.`
      : 'The bot sees no board.',
    ...turns.map((_, turn) => `Row ${turn + 1} is ${turnSquares(boards!.rows, turn)}`),
    ...(inPlaceOfBoards ? [inPlaceOfBoards] : []),
    cover
      ? `${/^[ae]/.test(cover) ? 'An' : 'A'} ${cover} covers the page.`
      : 'Nothing covers the page.',
    ...(text ? [`${cover ? 'It' : 'The page'} says: "${text}"`] : []),
    ...controls
      .slice(0, MAX_LISTED)
      .map(
        ({ press, reason }) =>
          `"${press}" is ${reason ? `pressed, because ${reason}` : 'not pressed'}.`,
      ),
    ...(more > 0 ? [`There ${more === 1 ? 'is' : 'are'} ${counted(more, 'more control')}.`] : []),
    ...unmatched.map((entry) => `Nothing on the page matches ${quote(entry)} of \`press\`.`),
  ];
}
