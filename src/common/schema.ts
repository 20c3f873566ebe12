// Checks values against valibot's schemas. A schema's message says what is wanted, as in `a string`.
import * as v from 'valibot';
import { InputError } from './errors';
import { listed, quote } from './wording';

/** Returns the schema's output, or throws an `InputError` that names the value and the fix. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): v.InferOutput<Schema> {
  const { output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return output;
  const [{ type, input, message, path = [] }] = issues;
  if (type === 'strict_object') throw new InputError(`${quote(String(input))} ${message}`);

  const steps = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  // An object's fields go by their own names, as in `rows[0].guess`.
  const place = steps[0]?.startsWith('.') ? steps.join('').slice(1) : name + steps.join('');
  if (type === 'raw_transform') throw new InputError(`${place}: ${message}`);
  if (input === undefined || input === null)
    throw new InputError(`${place} is missing; give ${message}.`);
  const isShown = ['string', 'number', 'boolean'].includes(typeof input);
  const shown = isShown ? quote(String(input)) : `of type ${typeof input}`;
  throw new InputError(`${place} is ${shown}, but must be ${message}.`);
}

export const text = v.string('a string');

export const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'an array');

/** `null` counts as left out. */
export const optional = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

/** A string that passes a test. */
export const textThat = (isRight: (text: string) => boolean, wanted: string) =>
  v.pipe(v.string(wanted), v.check(isRight, wanted));

/** A string that is parsed. The parser throws an `InputError` that says what is wrong. */
export const parsedBy = <Value>(parse: (text: string) => Value) =>
  v.pipe(
    text,
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse(dataset.value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        addIssue({ message: error.message });
        return NEVER;
      }
    }),
  );

export const anyObject = v.custom<object>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'an object',
);

/** What comes of checking an object with these fields. */
export type Fields<Entries extends v.ObjectEntries> = {
  [Key in keyof Entries]: v.InferOutput<Entries[Key]>;
};

/** An object with these fields. Any others are dropped. */
export function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return withEveryKey(entries, v.object(entries));
}

/** An object of options, of which there may be no others. */
export function onlyOptions<Entries extends v.ObjectEntries>(entries: Entries) {
  const message = `is not an option; choose from ${listed(Object.keys(entries))}.`;
  return withEveryKey(entries, v.strictObject(entries, message));
}

/** Valibot gives a missing key the object's message. As `undefined`, it gets its own schema's. */
function withEveryKey<Entries extends v.ObjectEntries>(entries: Entries, schema: v.GenericSchema) {
  const blank = Object.fromEntries(Object.keys(entries).map((key) => [key, undefined]));
  const filled = v.transform((value: object): unknown => ({ ...blank, ...value }));
  return v.pipe(anyObject, filled, schema) as unknown as v.GenericSchema<unknown, Fields<Entries>>;
}
