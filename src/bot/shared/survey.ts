import { counted, listed, quote } from '../../common/wording';
import type { ObservedBoards } from '../../game/palette';

/** What the bot sees on a page at one moment, and what it makes of that. */
export interface Survey {
  readonly boards?:
    { readonly form: 'markup' | 'looks'; readonly rows: ObservedBoards } | undefined;
  /** A sentence on what the page has instead, such as rows of six tiles. */
  readonly inPlaceOfBoards?: string | undefined;
  readonly cover?: 'dialog' | 'advertisement' | 'bot check' | 'error screen' | undefined;
  /** The start of what the cover says, or else of what a page with no boards says. */
  readonly text?: string | undefined;
  /** The controls on the cover, or on a page with no boards. Those that may be pressed come first. */
  readonly controls: readonly {
    /** Its label or else a selector, as the `press` setting takes it. */
    readonly press: string;
    /** Why it may be pressed, if it may. */
    readonly reason?: string;
  }[];
  /** The lines of the `press` setting that name nothing on the page. */
  readonly unmatched: readonly string[];
}

/** The survey of a saved page, with a sentence on what the bot would do there. */
export interface Diagnosis extends Survey {
  readonly firstMove: string;
}

const MAX_NAMED = 8;

/** Sentences on what is in the way of the boards, if anything is. */
export function obstacleIn(survey: Survey): string[] {
  const { boards, cover, text, controls, inPlaceOfBoards, unmatched } = survey;
  if (inPlaceOfBoards && !cover) return [inPlaceOfBoards];
  if ((boards && !cover) || cover === 'bot check') return [];
  const tried = controls.filter(({ reason }) => reason);
  const others = controls.filter(({ reason }) => !reason);
  return [
    cover === 'dialog' && 'A dialog covers the page.',
    !!text && `${cover ? 'It' : 'The page'} says: "${text}"`,
    cover && controls.length === 0 && 'It has no control that can be pressed.',
    tried.length > 0 && `Pressing ${labelsOf(tried)} does not lead to the game.`,
    others.length > 0 && `The bot does not press ${labelsOf(others)}.`,
    unmatched.length > 0 &&
      `Nothing on the page matches ${listed(unmatched.map(quote), 'or')} of \`press\`.`,
  ].filter((sentence) => typeof sentence === 'string');
}

/** Whether the way is barred by controls that only their owner can choose among. */
export function needsChoice({ boards, cover, controls, inPlaceOfBoards }: Survey): boolean {
  const isBarred = cover ? cover !== 'bot check' : !boards && !inPlaceOfBoards;
  return isBarred && controls.some(({ reason }) => !reason);
}

function labelsOf(controls: Survey['controls']): string {
  const labels = [...new Set(controls.map(({ press }) => `"${press}"`))];
  const rest = labels.splice(MAX_NAMED);
  return listed([...labels, ...(rest.length > 0 ? [counted(rest.length, 'other')] : [])], 'or');
}
