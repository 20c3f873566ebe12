// Profanity filters list stems and miss their forms, and they also list many innocent words.
// The two lists of corrections are model-labelled, from a reading of what the packages give.
import { readWords } from './packages';

/** cuss rates each word from 0 (unlikely to be profane) to 2 (likely). */
const LIKELY_PROFANE = 2;

/** Words that a package or a stem matches, but whose usual meaning offends nobody. */
const HARMLESS = words(`
  babes barfs boned bongs bungs bungy butty chugs cocky coked cokes dinky dixie doped doper dopes
  dumbs fisty fitts ganja geyer hells hobos hoers hoing hooch japed japer japes jerry jihad junky
  kinks massa naked nippy nobby nuder paska payor perse pises pomes pricy prigs pubis puddy puked
  puker pukes pukey pulas punky quiff scats sexer sexes simps skeet souse spacy spits tangs teats
  titer toots trois trots whits whops woose yanks yedes
`);

/** Slurs and obscenities that no package lists in this form. */
const MISSED = words(`
  cholo cooch cooze dikey dinge frigs gimps gimpy lezza mongo nonce ofays pervo ponce poove shtup
  spazz turds
`);

/** Obscenities and slurs of any length. */
export async function listedWords(): Promise<Set<string>> {
  const { cuss } = await import('cuss');
  return new Set([
    ...Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANE),
    ...readWords('naughty-words/en.json'),
    ...readWords('profane-words/words.json'),
  ]);
}

/** A test of whether a word is one of those, or a form of one. */
export function offensiveTest(listed: ReadonlySet<string>): (word: string) => boolean {
  return (word) =>
    MISSED.has(word) || (!HARMLESS.has(word) && stemsOf(word).some((stem) => listed.has(stem)));
}

/** The word itself, and what is left of it without an ending: `-s`, `-ed`, `-er`, `-y` and so on. */
function stemsOf(word: string): string[] {
  const endings = [/s$/, /(es|ed|er|ie|ing|y)$/, /(?<=e)[dry]$/, /(?<=(.))\1[oy]$/];
  return [word, ...endings.map((ending) => word.replace(ending, ''))];
}

function words(text: string): Set<string> {
  return new Set(text.trim().split(/\s+/));
}
