import { useState } from 'preact/hooks';
import { InputError } from '../../common/errors';
import { usePageEvent } from './use-page-event';

/** What a sentence leaves on the end of a link, as in "(see this link)." */
const TRAILING_PUNCTUATION = /[.,;:!?…)\]>"'”’*_]$/;
const MAX_TRAILING_MARKS = 3;

/** A query from the fields that have a value. Colons, commas and slashes stay readable. */
export function queryOf(fields: Record<string, string | false>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  const query = new URLSearchParams(given).toString().replace(/%3A|%2C|%2F/g, decodeURIComponent);
  // A full stop can be a game's letter, and one at a link's end would be taken for a sentence's.
  return query && `?${query.replaceAll('.', '%2E')}`;
}

/** Reads a link's fields one by one, so that a damaged one does not spoil the others. */
export class QueryReader {
  /** What was wrong with the first damaged part. */
  problem: string | undefined;
  private readonly fields: URLSearchParams;

  constructor(query: string) {
    this.fields = new URLSearchParams(endsInGreyTiles(query) ? query : query.replace(/\.+$/, ''));
  }

  /** A field's value, or undefined when it is missing or `parse` refuses it. */
  read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = this.fields.get(name);
    return text ? this.attempt(text, parse) : undefined;
  }

  /** Parses a field or one part of it. A refusal is noted as the link's problem. */
  attempt<Value>(text: string, parse: (text: string) => Value): Value | undefined {
    let refusal: string | undefined;
    for (const reading of readingsOf(text)) {
      try {
        return parse(reading);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusal ??= error.message;
      }
    }
    this.problem ??= refusal;
    return undefined;
  }
}

/**
 * Dots at a link's end are tiles if its last field has others, or has no other sign for grey. But
 * three alone are where a long link was cut short.
 */
function endsInGreyTiles(query: string): boolean {
  const [, rows, dots] = /[?&](?:rows|picture)=([^&]*?)(\.+)$/.exec(query) ?? [];
  if (rows === undefined) return false;
  const colours = rows.replace(/[^,;+]*(:|=|%3A)/gi, '').replace(/%../g, '');
  return colours.includes('.') || (dots !== '...' && !/[b0x-]/i.test(colours));
}

/** A text without what a sentence has left on its end. */
export function withoutPunctuation(text: string): string {
  return readingsOf(text).at(-1)!;
}

/** A text, and then the same with fewer marks at its end. A full stop can also be a grey tile. */
function readingsOf(text: string, marks = MAX_TRAILING_MARKS): string[] {
  const hasMark = marks > 0 && TRAILING_PUNCTUATION.test(text);
  return hasMark ? [text, ...readingsOf(text.slice(0, -1), marks - 1)] : [text];
}

/** Whether a change makes a step for the Back button, or takes the place of the last one. */
export type Trail = 'push' | 'replace';

/** The address's query, which is where a page keeps its state, and a function that changes it. */
export function useQuery() {
  const [query, setQuery] = useState(location.search);
  usePageEvent('popstate', () => setQuery(location.search));

  function go(next: string, trail: Trail = 'push'): void {
    if (next !== location.search) history[`${trail}State`](null, '', location.pathname + next);
    setQuery(location.search);
  }

  return [query, go] as const;
}
