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
      names.includes(word) || /^\p{L}{2,}dle$/u.test(word) ? 'GAME' : word,
    );
    return PHRASES.find(([, pattern]) => pattern.test(phrase) || pattern.test(named))?.[0];
  };
  const parts = label
    .split(/[,.!:;–—]|\s-\s/)
    .map(plainLabel)
    .filter(Boolean)
    .map(meaningOfPhrase);
  const ofParts = parts.every(Boolean)
    ? MEANINGS.findLast((meaning) => parts.includes(meaning))
    : undefined;
  return meaningOfPhrase(plainLabel(label)) ?? ofParts;
}

/** So many different words about the rules, in one language, are more than a mention of the game. */
const MIN_RULE_WORDS = 4;

const RULE_WORDS = Object.values(LANGUAGES).map(({ rules }) =>
  // The number of turns or letters counts as one.
  [...rules.split('|'), '([4-9]|five|six)\\b'].map((word) => new RegExp(`(^| )${word}`, 'u')),
);

export function tellsTheRules(text: string): boolean {
  const plain = plainLabel(text);
  return RULE_WORDS.some(
    (words) => words.filter((word) => word.test(plain)).length >= MIN_RULE_WORDS,
  );
}

/** Whether a box names cookies, consent or a price. To go on from it could be to agree to them. */
export function setsConditions(text: string): boolean {
  return /cookie|consent|\p{Sc}/iu.test(text);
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
