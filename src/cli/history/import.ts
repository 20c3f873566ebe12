import type { Command } from 'commander';
import { counted } from '../../common/wording';
import { today } from '../../game/calendar';
import { importPastAnswers, type Conflict } from '../../past-answers/store';
import { DATE_ORDERS, type DateOrder } from '../../past-answers/written-dates';
import { examples } from '../shared/help';
import { choiceOption } from '../shared/options';
import { noResult, note, printResult } from '../shared/output';
import {
  addFileOptions,
  fileToKeep,
  reportProblems,
  summary,
  type HistoryOptions,
} from './kept-file';

export function defineImport(command: Command): void {
  command
    .summary('merge a file of dates and words')
    .description(
      'Merge a list of answers with dates or puzzle numbers: CSV, JSON or plain text. A day that is already known never changes.',
    )
    .argument('<file>', 'the file to take answers from')
    .addOption(choiceOption('--date-order <order>', 'how to read 01/02/2025', DATE_ORDERS))
    .addHelpText(
      'after',
      examples({
        'history import answers.csv': 'a list with the columns date and word',
        'history import export.csv --date-order dmy': 'where 01/02/2025 is in February',
      }),
    )
    .action(importFile);
  addFileOptions(command);
}

function importFile(source: string, options: HistoryOptions & { dateOrder?: DateOrder }): void {
  const file = fileToKeep(options);
  const merge = importPastAnswers(file, { file: source, dateOrder: options.dateOrder }, today());
  const added = merge.added.length;
  reportProblems(
    merge.conflicts.map((conflict) => describeConflict(conflict, source)),
    'more conflict',
  );
  if (merge.undated > 0) noResult(`Left out ${counted(merge.undated, 'word')} with no date.`);
  if (merge.future > 0) note(`Left out ${counted(merge.future, 'answer')} dated after today.`);
  printResult(options, { ...merge, added }, () => [summary(file, added, merge.known)]);
}

function describeConflict({ date, kept, offered }: Conflict, source: string): string {
  const outcome = kept ? `the known answer, ${kept}, is kept` : 'the day is left out';
  return `Conflict on ${date}: ${source} gives ${offered.slice(0, 3).join(' and ')}; ${outcome}.`;
}
