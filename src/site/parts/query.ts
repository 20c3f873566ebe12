import { InputError } from '../../common/errors';

/** A query from the fields that have a value. Colons and commas stay readable. */
export function queryOf(fields: Record<string, string | false>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  const query = new URLSearchParams(given).toString().replace(/%3A|%2C/g, decodeURIComponent);
  return query && `?${query}`;
}

/** Reads a link's fields one by one, so that a damaged one does not spoil the others. */
export class QueryReader {
  /** What was wrong with the first damaged field. */
  problem: string | undefined;
  private readonly fields: URLSearchParams;

  constructor(query: string) {
    this.fields = new URLSearchParams(query);
  }

  /** A field's value, or nothing when it is missing or `parse` refuses it. */
  read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = this.fields.get(name);
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem ??= error.message;
      return undefined;
    }
  }
}
