import path from 'node:path';
import type { Dictionary } from './dictionary';
import { packageRoot } from './package-root';
import { filtersFor, type WordQuery } from '../analysis/find';

const FIVE_LETTERS = "LC_ALL=C grep -axE '[a-z]{5}'";
/** What `readDictionary` takes for an entry, in sed's dialect. */
const ENTRY = '^[[:blank:]]*([A-Za-z]{5})( *|[/[:cntrl:]].*|[ ,;]+[0-9].*)$';

/** A shell pipeline that prints the same words as `find`, from a dictionary or else from the bank. */
export function grepPipeline(query: WordQuery, dictionary: Dictionary | undefined): string {
  const greps = filtersFor(query).map(
    ({ source, isInverted }) => `grep ${isInverted ? '-v ' : ''}${shellWord(source)}`,
  );
  const source = dictionary ? dictionaryStages(dictionary) : [cat(bankFiles())];
  return [...source, FIVE_LETTERS, ...greps, 'sort -u'].join(' | ');
}

function bankFiles(): string[] {
  return ['classic.txt', 'others.txt'].map((name) => path.join(packageRoot, 'wordlists', name));
}

/** Only the cleaning that this file needs, so that a plain one gets a plain pipeline. */
function dictionaryStages(dictionary: Dictionary): string[] {
  const { file, encoding } = dictionary;
  return [
    cat([file]),
    encoding.startsWith('utf-16') && `iconv -f ${encoding.toUpperCase()} -t UTF-8`,
    dictionary.hasByteOrderMark && 'tail -c +4',
    dictionary.hasCarriageReturns && "LC_ALL=C tr '\\r' '\\n'",
    dictionary.isAnnotated && `LC_ALL=C sed -E ${shellWord(`s#${ENTRY}#\\1#`)}`,
    dictionary.isCapitalised && 'LC_ALL=C tr A-Z a-z',
  ].filter((stage) => stage !== false);
}

function cat(files: readonly string[]): string {
  return ['cat', ...files.map((file) => shellWord(file.replace(/^-/, './-')))].join(' ');
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
