import type { Colour, Row } from '../../game/colours';

/** Each tile's ANSI colours, and the brackets that tell the same where those cannot be seen. */
const TILES: Record<Colour, { readonly codes: string; readonly brackets: string }> = {
  g: { codes: '30;42', brackets: '[]' },
  y: { codes: '30;43', brackets: '()' },
  b: { codes: '97;100', brackets: '  ' },
};

/** A row as tiles: `[G]` is green, `(Y)` is yellow and a bare letter is grey. */
export function tiles({ guess, colours }: Row, gap = ' '): string {
  return [...guess].map((letter, position) => tile(letter, colours[position] as Colour)).join(gap);
}

export function tile(letter: string, colour: Colour): string {
  const { codes, brackets } = TILES[colour];
  return styled(codes, `${brackets[0]}${letter.toUpperCase()}${brackets[1]}`);
}

export function bold(text: string): string {
  return styled('1', text);
}

export function dim(text: string): string {
  return styled('2', text);
}

function styled(codes: string, text: string): string {
  return wantsColour() ? `\u001b[${codes}m${text}\u001b[0m` : text;
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return process.stdout.isTTY && TERM !== 'dumb';
}
