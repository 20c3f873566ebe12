import { Command as BareCommand, Option } from 'commander';
import { InputError } from '../../common/errors';
import { listed, quote } from '../../common/wording';
import { findGame, gameOfWords } from '../../files/game-file';
import { addDays, isDate, puzzleDate, today } from '../../game/calendar';
import { GAMES, WORDLE, type Game } from '../../game/games';
import { parseOpener, parseWords } from '../../game/parse';
import { DEFAULT_STRATEGY, STRATEGY_NAMES } from '../../solver/strategies/strategy';
import { checkHardMode, fileOption, forGameOption, parsedOption } from './options';
import { note, type OutputOptions } from './output';

/** The values of the options that `suggest`, `review` and `bench` all have. */
export interface SolverFlags extends OutputOptions {
  readonly game: Game;
  readonly hard?: boolean;
  /** For `loadStrategy`. */
  readonly strategy: string;
  readonly history?: string;
  readonly date?: string;
}

/** A command, with a method for each option that several commands have. */
export class Command extends BareCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** The examples that end the help: each one's arguments, and what it is for. */
  examples(purposes: Record<string, string>): this {
    const entries = Object.entries(purposes).map(
      ([args, purpose]) => `  $ fivegreen ${args}\n      ${purpose}`,
    );
    return this.addHelpText('after', ['', 'Examples:', ...entries].join('\n'));
  }

  /**
   * `--game`, whose value is a `Game`: the one that it names, or that of `ownWordsOption`. Before the
   * action, each `ForGame` among the other options is replaced by its value for that game.
   */
  gameOption(): this {
    const help = listed([...GAMES.map(({ id }) => id), 'a game file'], 'or');
    const option = parsedOption('--game <name>', help, (text) => withNotes(findGame(text)));
    return this.addOption(option.default(WORDLE, WORDLE.id)).hook('preAction', () => {
      const { game: named, words } = this.opts<{ game: Game; words?: Game | string }>();
      const game = typeof words === 'object' ? words : named;
      this.setOptionValue('game', game);
      for (const [name, value] of Object.entries(this.opts())) {
        if (typeof value === 'function') this.setOptionValue(name, value(game));
      }
    });
  }

  /** `--words`, where it is short for a game file that has nothing else. Its value is a `Game`. */
  ownWordsOption(): this {
    const help = 'a game with these five-letter words, of any language';
    const option = parsedOption('--words <file>', help, (file) => withNotes(gameOfWords(file)));
    return this.addOption(option.conflicts('game'));
  }

  wordsOption(): this {
    return this.addOption(fileOption('--words', 'a list of words, in place of the word bank'));
  }

  historyOption(): this {
    const usual = 'WORDLE_HISTORY, or those kept here or for the user';
    return this.addOption(fileOption('--history', `a file of past answers (default: ${usual})`));
  }

  dateOption(
    flag = '--date',
    help = "the puzzle's date as YYYY-MM-DD, its number, or yesterday (default: today)",
  ): this {
    return this.addOption(forGameOption(`${flag} <date>`, help, parseDay));
  }

  /** `--answer`, whose value is a list: a word for each board, with commas or spaces between. */
  answersOption(help: string): this {
    return this.addOption(forGameOption('--answer <words>', help, parseWords));
  }

  openerOption(): this {
    const help = "the first guess, or the first few with commas (default: the strategy's choice)";
    return this.addOption(forGameOption('--opener <words>', help, parseOpener));
  }

  strategyOption(purpose = 'how to choose'): this {
    const help = `${purpose}: ${STRATEGY_NAMES.join(', ')} or a file of your own`;
    return this.option('--strategy <name or file>', help, DEFAULT_STRATEGY);
  }

  /** `--hard`, for a game that has a hard mode. A command without `--game` plays Wordle. */
  hardOption(): this {
    this.hook('preAction', () => checkHardMode({ game: WORDLE, ...this.opts<object>() }));
    return this.option('--hard', 'hard mode: every guess has to use the hints so far');
  }

  interactiveOption(conflicts: string[]): this {
    const option = new Option('-i, --interactive', 'ask for more rows after these');
    return this.addOption(option.conflicts(['json', ...conflicts]));
  }
}

/** Each game numbers its days in its own way. */
function parseDay(text: string, game: Game): string {
  if (isDate(text)) return text;
  if (/^(yesterday|today)$/i.test(text)) return addDays(today(), /^y/i.test(text) ? -1 : 0);
  if (game.firstDate && /^#?(\d{1,5}|\d\d?[,.'’\s]\d{3})$/.test(text))
    return puzzleDate(game, Number(text.replace(/\D/g, '')));
  const others = game.firstDate ? ", a puzzle's number or yesterday" : ', or yesterday';
  throw new InputError(`${quote(text)} is not a date; write a real day as YYYY-MM-DD${others}.`);
}

/** Says what was doubtful in a game's lists. */
function withNotes(game: Game): Game {
  game.source?.notes.forEach(note);
  return game;
}
