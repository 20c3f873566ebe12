// What a control's label means, and what its box says. A label that is not listed means nothing.
import { LANGUAGES, type Language } from './languages';

/** From the one that commits to least to the one that commits to most. */
const MEANINGS = ['declines', 'daily', 'plays', 'starts', 'vague'] as const;

export type Meaning = (typeof MEANINGS)[number];

const inAnyLanguage = (list: keyof Language) =>
  Object.values(LANGUAGES)
    .map((language) => language[list])
    .join('|');

const PHRASES = MEANINGS.map(
  (meaning) => [meaning, new RegExp(`^(${inAnyLanguage(meaning)})$`, 'u')] as const,
);

/**
 * The meaning of a whole label. One of several phrases, such as "OK, let's play", needs a meaning
 * for each, and has the one that commits to most. `gameNames` are what the page's game is called.
 */
export function meaningOf(label: string, gameNames: readonly string[]): Meaning | undefined {
  const names = gameNames.map(plainLabel);
  const meaningOfPhrase = (phrase: string) => {
    const named = phrase.replace(/\S+/g, (word) =>
      names.includes(word) || /^\p{L}{2,}rdle$/u.test(word) ? 'GAME' : word,
    );
    return PHRASES.find(([, pattern]) => pattern.test(phrase) || pattern.test(named))?.[0];
  };
  // A puzzle's number or a key's name changes nothing.
  const bare = label.replace(/#[\d,]+|\((esc|enter)\)/gi, '');
  const parts = bare
    .split(/[,.!:;–—]|\s-\s/)
    .map(plainLabel)
    .filter(Boolean)
    .map(meaningOfPhrase);
  const ofParts = parts.every(Boolean)
    ? MEANINGS.findLast((meaning) => parts.includes(meaning))
    : undefined;
  return meaningOfPhrase(plainLabel(bare)) ?? ofParts;
}

/** So many different words about the rules, in one language, are more than a mention of the game. */
const MIN_RULE_WORDS = 4;

const RULE_WORDS = Object.values(LANGUAGES).map(({ rules }) =>
  // The number of turns or letters counts as one.
  [...rules.split('|'), '([4-9]|five|six)\\b'].map((word) => new RegExp(`(^| )${word}`, 'u')),
);

function countRuleWords(text: string): number {
  const plain = plainLabel(text);
  return Math.max(...RULE_WORDS.map((words) => words.filter((word) => word.test(plain)).length));
}

export function tellsTheRules(text: string): boolean {
  return countRuleWords(text) >= MIN_RULE_WORDS;
}

const MAX_WORDS_IN_A_HEADING = 6;

/** Whether a text is about the game, or is no more than a heading. */
export function keepsToTheGame(text: string, gameNames: readonly string[]): boolean {
  const words = plainLabel(text).split(' ');
  const topics = [...gameNames.map(plainLabel), 'welcome', 'game', 'play', 'daily', 'difficulty'];
  return (
    words.length <= MAX_WORDS_IN_A_HEADING ||
    words.some((word) => topics.includes(word)) ||
    countRuleWords(text) > 0
  );
}

/** Even a box about the game can name cookies, an agreement or a price, and take going on for a yes. */
export function setsConditions(text: string): boolean {
  const isPrice = /\p{Sc}|\d[.,]\d\d ?[A-Z]{3}\b/u.test(text);
  return isPrice || /cookie|consent|subscription|\byou (agree|accept|confirm)\b/i.test(text);
}

/** Some boxes take even closing them for a yes. */
export function takesClosingForConsent(text: string): boolean {
  return setsConditions(text) && /\bby (closing|dismissing)\b|\bchiudendo\b/i.test(text);
}

/** A text in lower case, with its words and numbers alone. */
export function plainLabel(text: string): string {
  return text
    .normalize()
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[^\p{L}\p{N}']+/gu, ' ')
    .trim();
}
