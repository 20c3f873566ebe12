/** One answer as a file has it, not yet checked. */
export interface Entry {
  /** Where it is, as in `line 4`. */
  readonly place: string;
  readonly word: string;
  readonly date?: string | undefined;
  readonly number?: number | undefined;
  /** Whether the file says that the number is a puzzle's. */
  readonly isNumberNamed?: boolean | undefined;
}
