// Decides what to do about whatever stands between the bot and the boards. It touches no page.
import type { Game } from '../../game/games';
import type { Control } from '../../page/controls';
import {
  keepsToTheGame,
  meaningOf,
  setsConditions,
  takesClosingForConsent,
  tellsTheRules,
  type Meaning,
} from '../../page/labels';
import { siteOf } from '../../page/sites';
import { obstacleSelectors } from '../../page/sites/site';
import type { Snapshot } from '../../page/snapshot';
import { failure, type Failure } from '../shared/failure';
import type { Timing } from '../shared/timing';

/** Why a control may be pressed, in the order that they are tried. Nothing else is ever pressed. */
export const REASONS = {
  owner: 'the setting `press` names it',
  site: "the site's description names it",
  consent: 'autoconsent knows it as the way to reject consent',
  declines: 'it declines, closes or skips',
  plays: 'it leads to the game',
  vague: "its box is the game's own",
  escape: 'something is in the way',
} as const;

/** Something to try. `key` is the same whenever it is the same thing. */
export type Step = { readonly key: string; readonly why: keyof typeof REASONS } & (
  | { readonly kind: 'press'; readonly control: Control }
  | { readonly kind: 'reject consent' | 'escape' }
);

export type Action = Step | { readonly kind: 'play' | 'wait' } | Failure;

/** What has happened on this page so far. Times are in milliseconds. */
export interface Progress {
  readonly now: number;
  /** The steps taken, oldest first. Looking for consent to reject can end with nothing pressed. */
  readonly taken: readonly {
    readonly key: string;
    readonly at: number;
    readonly hasPressed: boolean;
  }[];
  /** For how long the kind of cover and the controls have stayed the same. */
  readonly unchangedFor: number;
  /** Whether the boards have failed to take the last key. */
  readonly isStuck: boolean;
  /** Whether a word has been sent. */
  readonly hasPlayed: boolean;
}

export interface Rules {
  readonly game: Game;
  /** The labels and selectors that the owner allows. */
  readonly press: readonly string[];
  readonly timing: Pick<Timing, 'settle' | 'repeat' | 'fadeIn' | 'botCheck'>;
}

export function nextAction(snapshot: Snapshot, progress: Progress, rules: Rules): Action {
  const { boards, cover } = snapshot;
  const { now, taken, unchangedFor, isStuck } = progress;
  const { settle, repeat, fadeIn, botCheck } = rules.timing;
  if (cover?.kind === 'error screen')
    return failure('no-puzzle', 'the page loaded, but shows its error screen');
  if (cover?.kind === 'bot check' && unchangedFor > botCheck)
    return failure('blocked', 'the page shows a bot check in place of the game');

  // Each step is taken once. It is repeated, less and less often, only while the game is held up.
  const canType = boards !== undefined && (!cover || cover.kind === 'dialog');
  const isHeldUp = isStuck || !canType;
  const timesOf = ({ key }: Step) => taken.filter((each) => each.key === key);
  const isDue = (step: Step) => {
    if (step.kind === 'escape') {
      // Escape can hide a box without telling the game, so a control that is fading in is waited for.
      const wait = cover?.isAppearing ? fadeIn : settle.short;
      if (!isHeldUp || unchangedFor < wait) return false;
    }
    const times = timesOf(step);
    return times.length === 0 || (isHeldUp && now - times.at(-1)!.at >= times.length * repeat);
  };
  const steps = allowedSteps(snapshot, progress, rules);
  const [next] = steps
    .filter(isDue)
    .sort((first, second) => timesOf(first).length - timesOf(second).length);

  // The page gets time to answer a press. Only the site's own controls are sure to be meant.
  const last = taken.findLast(({ hasPressed }) => hasPressed);
  const isAnswering = last !== undefined && now - last.at < settle.short;
  if (next) return isAnswering && next.why !== 'site' ? { kind: 'wait' } : next;
  const isLeaving = isAnswering && steps.some(({ key }) => key === last.key);
  return { kind: canType && !isLeaving ? 'play' : 'wait' };
}

/** All that may be tried on this page, in order. */
export function allowedSteps(
  snapshot: Snapshot,
  progress: Pick<Progress, 'hasPlayed'>,
  { game, press }: Omit<Rules, 'timing'>,
): Step[] {
  const { boards, cover, controls, hasFrame, title } = snapshot;
  const site = siteOf(game);
  const pressing = (why: Step['why'], found: readonly Control[]): Step[] =>
    found.map((control) => ({ kind: 'press', key: String(control.id), why, control }));
  const namedBy = (names: readonly string[]) =>
    names.flatMap((name) => controls.filter((control) => control.namedBy.includes(name)));
  const meaning = (...wanted: Meaning[]) =>
    wanted.flatMap((each) =>
      controls.filter((control) => safeMeaningOf(control, snapshot, progress) === each),
    );

  const ofTheSite = pressing('site', namedBy(obstacleSelectors(site, boards !== undefined)));
  // The site's own dialog may be closed, whatever it holds. Nothing else on a bot check is touched.
  if (cover?.kind === 'bot check') return ofTheSite;

  const notices = controls.filter(
    ({ text, box, link, submitsForm }) =>
      site?.notice?.title.test(title) &&
      site.notice.label.test(text) &&
      site.notice.words.test(box.text) &&
      !(link || submitsForm || /cookie/i.test(box.text)),
  );
  const labels = JSON.stringify(controls.map(labelOf));
  const hasControls = controls.length > 0 || hasFrame;
  // Escape could hide an advertisement without letting the game start.
  const mayEscape = cover
    ? cover.kind === 'dialog' && !takesClosingForConsent(cover.text)
    : hasControls;
  const steps: (Step | false)[] = [
    ...pressing('owner', namedBy(press)),
    ...ofTheSite,
    ...pressing('site', notices),
    hasControls && { kind: 'reject consent', key: `consent ${labels}`, why: 'consent' },
    ...pressing('declines', meaning('declines')),
    ...pressing('plays', meaning('plays', 'daily', 'starts')),
    ...pressing('vague', meaning('vague')),
    mayEscape && { kind: 'escape', key: `escape ${labels}`, why: 'escape' },
  ];
  const found = steps.filter((step) => step !== false);
  return found.filter((step, at) => found.findIndex(({ key }) => key === step.key) === at);
}

/** A person goes by the words that they see, and by the name only where there are none. */
export function labelOf({ text, name, selector }: Control): string {
  return text || name || selector;
}

/** What a control means, if it can be pressed for that meaning where it is. */
function safeMeaningOf(
  control: Control,
  { boards, cover, gameNames }: Snapshot,
  { hasPlayed }: Pick<Progress, 'hasPlayed'>,
): Meaning | undefined {
  const { text, name, link, submitsForm, box } = control;
  const label = text || name;
  const isOwnBox = box.showsExampleTiles || tellsTheRules(box.text);
  const meaning = meaningOf(label, gameNames) ?? impliedMeaningOf(control, isOwnBox, gameNames);
  if (!meaning || submitsForm || takesClosingForConsent(box.text)) return undefined;
  if (meaning === 'declines') return link ? undefined : meaning;
  if (setsConditions(`${box.text} ${label}`) || (meaning === 'starts' && hasPlayed))
    return undefined;

  if (cover?.kind === 'advertisement') {
    // "Play" could be the advertiser's own button, but "Continue to the game" could not.
    return meaning === 'plays' && !link && /^(continue|go|back|return|skip) to /i.test(label)
      ? meaning
      : undefined;
  }
  if (meaning === 'vague') return !link && isOwnBox ? meaning : undefined;
  if (box.isDialog && !isOwnBox && !keepsToTheGame(box.text, gameNames)) return undefined;
  const isWayIn = link === 'this folder' || (link === 'this site' && meaning === 'daily');
  return !link || (isWayIn && !boards && !hasPlayed) ? meaning : undefined;
}

/** The meaning of a menu's entry by its first line, or of an icon by its looks or its name's first word. */
function impliedMeaningOf(
  { text, heading, name, icon }: Control,
  isOwnBox: boolean,
  gameNames: readonly string[],
): Meaning | undefined {
  if (text) return meaningOf(heading, gameNames) === 'daily' ? 'daily' : undefined;
  if (!icon) return undefined;
  const isNamedClose = meaningOf(name.split(' ')[0]!, []) === 'declines' && !setsConditions(name);
  return name === '' || isNamedClose || (icon === 'cross' && isOwnBox) ? 'declines' : undefined;
}
