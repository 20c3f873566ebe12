// A failure in words: what was in the way, and what the bot's owner can do about it.
import { counted, listed, quote } from '../../common/wording';
import { guessesOf } from '../../game/boards';
import type { Game } from '../../game/games';
import { turnSquares } from '../../game/share';
import type { Cause } from '../shared/failure';
import type { FailedAttempt } from '../shared/protocol';
import type { Survey } from '../shared/survey';
import { urlSetting } from './settings-table';

const MOST_NAMED = 4;
const MOST_LISTED = 20;

const REPORT_IT =
  'Look at the picture and the report in .failure/, and follow docs/troubleshooting.md.';

/** A failure in one line: its cause, what happened, and what to do next. */
export function failureMessage(failure: FailedAttempt, game: Game): string {
  const { cause, what, survey } = failure;
  const usualAdvice: Record<Cause, string> = {
    unreachable: `Check the connection and ${game.words ? 'the address' : urlSetting(game).variable}, then run again later.`,
    blocked: 'The bot does not get round a refusal, so try another day or from another machine.',
    'no-puzzle': "Check the machine's date and TZ, then run again later.",
    advertisement: 'Run again later, when the site may show another one.',
    'page-changed': REPORT_IT,
    lost: 'Run again today to go on from the rows seen so far.',
    'local-error': 'The page is not at fault: mend this on the machine, and run again.',
  };
  const isStuck = cause === 'page-changed' || cause === 'advertisement';
  const { seen, advice } = isStuck && survey ? obstacleIn(survey, game) : { seen: [] };
  const next = failure.advice ?? advice ?? usualAdvice[cause];
  return [`${cause}: ${what.replace(/\.$/, '')}.`, ...seen, next].join(' ');
}

export function checkAddress(game: Game): string {
  if (game.words)
    return `Check that the address, the words and the shape of ${game.name} are those of one game.`;
  return `Check that ${urlSetting(game).variable} is a page of ${game.name}, in English.`;
}

function obstacleIn(survey: Survey, game: Game): { seen: string[]; advice?: string } {
  const { boards, cover, controls, inPlaceOfBoards, unmatched } = survey;
  if (inPlaceOfBoards && !cover) return { seen: [inPlaceOfBoards], advice: checkAddress(game) };
  if ((boards && !cover) || cover === 'bot check') return { seen: [] };

  const declined = controls.filter(({ standing }) => standing === 'declined');
  const tried = controls.filter(({ standing }) => standing !== 'declined');
  const owner = cover ? 'Its' : "The page's";
  const seen = [
    cover === 'dialog' && 'A dialog covers the page.',
    cover && controls.length === 0 && 'It has no control that can be pressed.',
    tried.length > 0 && `Pressing ${labelsOf(tried, 'or')} does not lead to the game.`,
    declined.length === 1 &&
      `${owner} ${tried.length === 0 ? 'only' : 'other'} control, ${labelsOf(declined)}, is one that the bot does not press.`,
    declined.length > 1 && `The bot does not press ${labelsOf(declined, 'or')}.`,
    unmatched.length > 0 &&
      `Nothing on the page matches ${listed(unmatched.map(quote), 'or')} of the setting \`press\`.`,
  ].filter((sentence) => typeof sentence === 'string');
  if (declined.length === 0) return { seen };
  const setting = `\`press: ${asYaml(declined[0]!.press)}\``;
  const advice =
    declined.length === 1
      ? `To allow it, set ${setting}.`
      : `To allow one, name it as in ${setting}.`;
  return { seen, advice: `${advice} At a command line, use --press.` };
}

function labelsOf(controls: Survey['controls'], conjunction?: string): string {
  const labels = [...new Set(controls.map(({ press }) => quote(press)))];
  const rest = labels.splice(MOST_NAMED);
  return listed([...labels, ...(rest.length > 0 ? [`${rest.length} more`] : [])], conjunction);
}

/** A value that can be pasted into a workflow. */
function asYaml(text: string): string {
  return /^\p{L}[\p{L}\p{N} '’!?.,-]*$/u.test(text) ? text : JSON.stringify(text);
}

/** All of a survey, a sentence a line. A board's letters are left out, since they could be today's. */
export function surveyLines(survey: Survey): string[] {
  const { boards, cover, controls, inPlaceOfBoards, unmatched } = survey;
  const turns = guessesOf(boards?.rows ?? []);
  const verdicts = {
    allowed: 'is pressed, because `press` allows it',
    known: 'is pressed, because it is known to lead to the game',
    likely: 'is pressed after Escape, because it may lead to the game',
    unknown: 'is tried if nothing else works',
    declined: 'is not pressed',
  };
  const more = controls.length - MOST_LISTED;
  return [
    boards
      ? `The bot sees ${counted(boards.rows.length, 'board')} by the page's ${boards.form}, with ${counted(turns.length, 'row')} played.`
      : 'The bot sees no board.',
    ...turns.map((_, turn) => `Row ${turn + 1} is ${turnSquares(boards!.rows, turn)}`),
    ...(inPlaceOfBoards ? [inPlaceOfBoards] : []),
    cover
      ? `${cover === 'advertisement' ? 'An' : 'A'} ${cover} covers the page.`
      : 'Nothing covers the page.',
    ...controls
      .slice(0, MOST_LISTED)
      .map(
        ({ press, standing, reason }) =>
          `"${press}" ${verdicts[standing]}${reason ? `, because ${reason}` : ''}.`,
      ),
    ...(more > 0 ? [`There ${more === 1 ? 'is' : 'are'} ${counted(more, 'more control')}.`] : []),
    ...unmatched.map((entry) => `Nothing on the page matches ${quote(entry)} of \`press\`.`),
  ];
}
