const LONGEST = 40;

/** Somebody's text as a message shows it: quoted, short, and without control characters. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST + 1)];
  const shown = characters.slice(0, LONGEST).join('') + (characters.length > LONGEST ? '…' : '');
  return `"${shown.replace(/\p{Cc}/gu, '�')}"`;
}
