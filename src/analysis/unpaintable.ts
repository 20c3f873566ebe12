import { coloursOf, WORD_LENGTH } from '../game/colours';

/** Stands for every letter that the answer lacks. */
const OTHER_LETTER = '?';

/** Why no word of the bank gets these colours against this answer, as a sentence. */
export function whyNoWordPaints(colours: string, answer: string): string {
  const name = answer.toUpperCase();
  if (colours.replaceAll('g', '') === 'y') {
    return 'Four greens leave a yellow letter no other place to go.';
  }
  return canBeSpelt(colours, answer, '')
    ? `No word of the bank gets these colours against ${name}.`
    : `The letters of ${name} cannot be moved so that these tiles are yellow.`;
}

/** Whether any five letters that begin with `start` get the colours, be they a word or not. */
function canBeSpelt(colours: string, answer: string, start: string): boolean {
  if (start.length === WORD_LENGTH) return coloursOf(start, answer) === colours;
  return [...new Set(answer), OTHER_LETTER].some((letter) =>
    canBeSpelt(colours, answer, start + letter),
  );
}
