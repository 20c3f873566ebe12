import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

const COLOUR_BLIND: Record<string, string> = {
  'a green': 'an orange',
  'A green': 'An orange',
  green: 'orange',
  Green: 'Orange',
  yellow: 'blue',
  Yellow: 'Blue',
  '🟩': '🟧',
  '🟨': '🟦',
};

export const IsColourBlind = createContext(false);

/** A function that makes a text's colour names and squares those of the chosen palette. */
export function usePalette(): (text: string) => string {
  const isColourBlind = useContext(IsColourBlind);
  return (text) => (isColourBlind ? forColourBlind(text) : text);
}

/** The word GREEN is left alone, because sentences give a guess in capitals. */
function forColourBlind(text: string): string {
  return text.replace(/\b(?:(?:[Aa] g|[Gg])reen|[Yy]ellow)|🟩|🟨/gu, (name) => COLOUR_BLIND[name]!);
}
