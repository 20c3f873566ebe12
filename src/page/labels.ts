// What a control's label says about pressing it. A label here is in lower case, with no punctuation.

const DAILY = /^(play )?(the )?(daily|today's)( \w+dle| game| puzzle| word)?$|^\w+ of the day$/;
const CLASSIC = /^(play )?(the )?(classic|original|standard)( \w+dle| game| puzzle| mode)?$/;
const PLAY =
  /^(let's )?(play|start|begin|continue|go)( (on|now|playing|(to )?(the |today's )?(game|puzzle|wordle)|as (a )?guest|without .*))?$/;

export const REJECTS =
  /^(reject|decline|refuse|deny|disagree|opt out|do not (accept|agree|consent))\b|\b(necessary|essential)( cookies)? only$|\bonly (necessary|essential)/;
export const CLOSES = /^(close|dismiss|hide)\b|^[x×✕✖✗❌╳⨯]$/u;
export const PUTS_OFF = /^(no thanks|no thank you|not now|(maybe )?later|skip\b.*)$/;
export const CONFIRMS = /^(got it|ok|okay|done|i understand|understood)$/;

/** Labels that lead to the game and can mean nothing else, in the order that they are tried. */
export const SURE_LABELS = [REJECTS, CLOSES, PUTS_OFF, CONFIRMS, PLAY, DAILY, CLASSIC];
/** These could be the game's own name, or another game's. They come after Escape. */
export const LIKELY_LABEL =
  /^(let's )?(play|start|begin|continue to|back to|get started|i'm ready|daily|classic)\b(?!.*\bnew game)/;

/** Whether the label names the day's puzzle on a menu of variants. */
export function namesThePuzzle(label: string): boolean {
  return DAILY.test(label) || CLASSIC.test(label);
}

/** Whether the label leads on, and does not close or confirm. */
export function leadsOn(label: string): boolean {
  return namesThePuzzle(label) || PLAY.test(label);
}

/** Whether the label is a way past an advertisement. "Play" could be the advertiser's own button. */
export function skipsAdvertisement(label: string): boolean {
  const leadsPast = /^(continue|next|proceed)\b|\b(wordle|puzzle)\b/;
  return [CLOSES, PUTS_OFF, leadsPast].some((pattern) => pattern.test(label));
}

type Reasons = readonly (readonly [RegExp, reason: string])[];

export const SIGNS_UP = 'it may log in or sign up';
export const COSTS_MONEY = 'it may cost money';
export const GIVES_CONSENT = 'it may give consent';

const FORBIDDEN: Reasons = [
  [/\b(log ?in|log ?out|sign|regist|account|join|google|facebook|apple|e ?mail)/, SIGNS_UP],
  [
    /\b(subscri|buy|pay|trial|premium|offer|checkout|upgrade|unlock|donat|purchase|ad\b.*\bfree|(plus|pro|order|shop)\b)/,
    COSTS_MONEY,
  ],
  [/\b(accept|agree|allow|consent|enable|opt in|notif)/, GIVES_CONSENT],
  [/\b(download|install|app\b|share|with\b|video|watch)/, 'it leads away from the game'],
  [/\bagain\b/, 'it may start another game'],
];

export const OTHER_PUZZLE =
  /\b(archive|practi[cs]e|unlimited|endless|random|free|yesterday|previous|more games)\b/;
export const PRICE = /[$€£¥] ?\d|\d ?[$€£¥]|\b(per|a) month\b|\bcharged\b/i;

/** These are not explored. In a label that is known, they do no harm. */
const UNPROMISING: Reasons = [
  [/\b(yes|sure|claim|get|member|support|all)\b/, 'it may agree to something'],
  [OTHER_PUZZLE, "it may lead to another puzzle than the day's"],
  [/\b(hints?|reveal|solutions?|answers?|give up|reset|clear|delete)\b/, 'it would spoil the game'],
  [
    /\b(settings|help|how to|stats|statistics|about|policy|terms|(learn|read) more|theme|dark|light|hard|contrast|sound)\b/,
    'it does not lead to the game',
  ],
];

/** Why a control with this label is never pressed, if it is not. */
export function reasonToDecline(label: string): string | undefined {
  // "Accept only necessary cookies" and "Continue without accepting" both decline.
  const meant = REJECTS.test(label) ? label.replace(/\b(accept|agree|allow|consent)/, '') : label;
  return reasonFor(meant.replace(/\bwithout .*/, ''), FORBIDDEN);
}

export function reasonNotToExplore(label: string): string | undefined {
  return reasonFor(label, UNPROMISING);
}

function reasonFor(label: string, reasons: Reasons): string | undefined {
  return reasons.find(([pattern]) => pattern.test(label))?.[1];
}

/** A text as the patterns here take it. A single sign, such as a cross, stays. */
export function plainLabel(text: string): string {
  const label = text.toLowerCase().replaceAll('’', "'").replaceAll('\uFE0F', '').trim();
  return label.length > 1 ? label.replace(/[^\p{L}\p{N}']+/gu, ' ').trim() : label;
}
