// What every format of a word list is read into.
export interface Entry {
  /** As it is written. It is empty where a row lacks its word. */
  readonly text: string;
  readonly count?: number | undefined;
  /** Whether that number stands before the word, as a rank would. */
  readonly mayBeRank?: boolean;
  /** A line's number, or else the words for a place in JSON. */
  readonly place: number | string;
  /** Why it is not taken, if it is not. */
  readonly skipped?: 'a heading' | 'a label';
}

/** What a list is read for. */
export interface Wanted {
  /** Whether some text is a word of the game, by its length and its letters. */
  readonly isWord: (text: string) => boolean;
  /** Whether the game's words hold digits or signs, which then mean nothing else in a list. */
  readonly hasSigns: boolean;
}

/** A count as `1234`, `1,234`, `1.234`, `0,5` or `2e-6`. */
export function countIn(text: string): number | undefined {
  const isGrouped = /^[1-9]\d{0,2}([,.'\s]\d{3})+$/.test(text);
  const count = Number(isGrouped ? text.replace(/\D/g, '') : text.replace(',', '.'));
  return text !== '' && count >= 0 && count < Infinity ? count : undefined;
}
