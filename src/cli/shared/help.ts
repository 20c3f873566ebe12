/** The examples that end a help text: each one's arguments, and what it is for. */
export function examples(purposes: Record<string, string>): string {
  const entries = Object.entries(purposes).map(
    ([args, purpose]) => `  $ fivegreen ${args}\n      ${purpose}`,
  );
  return ['', 'Examples:', ...entries].join('\n');
}
