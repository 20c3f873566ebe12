import { readFileSync } from 'node:fs';
import path from 'node:path';
import { CommanderError, type Command as BareCommand } from 'commander';
import { InputError } from '../../common/errors';
import { packageRoot } from '../../files/package-files';
import { areColours } from '../../game/parse';
import { SetupError } from '../../setup/setup-error';
import { Command } from './command';
import { EXIT, handleOutputErrors, noResult, note, reserveStandardOutput } from './output';

/** A command's file exports `define`, which adds its help, arguments, options and action. */
interface CommandFile {
  readonly define: (command: Command) => void;
}

export type Commands = readonly [name: string, summary: string, load: () => Promise<CommandFile>][];

/** No word is shorter, and so `--` and `-g` keep their meaning. */
const MIN_COLOURS = 4;

/** Runs the command that the arguments name, and sets the process's exit code. */
export async function runProgram(commands: Commands, args: readonly string[]): Promise<void> {
  handleOutputErrors();
  const program = createProgram();
  const wanted = args.find((argument) => commands.some(([name]) => name === argument));
  for (const [name, summary, load] of commands) {
    const command = program.command(name).summary(summary);
    if (name !== wanted) continue;
    (await load()).define(command);
    offerJson(command);
  }

  try {
    await program.parseAsync(normalised(withColoursShielded(args, wanted), wanted), {
      from: 'user',
    });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === EXIT.done) return;
    if (error instanceof SetupError) return noResult(error.message);
    if (error instanceof CommanderError) note(asSentence(error, wanted));
    else if (error instanceof InputError) note(error.message);
    else throw error;
    process.exitCode = EXIT.badInput;
  }
}

/** No arguments ask for help, and `--json` may also stand before the command. */
function normalised([first = '--help', ...rest]: readonly string[], wanted?: string): string[] {
  // Commander's own `help` looks one level down only.
  if (first === 'help' && wanted && rest[0] === wanted) return [...rest, '--help'];
  return first === '--json' ? [...rest, first] : [first, ...rest];
}

/** With `-` for grey, the colours of `crane -gg--` look like an option, unless a space comes first. */
function withColoursShielded(args: readonly string[], command: string | undefined): string[] {
  const takesRows = command === 'suggest' || command === 'review';
  return args.map((text, at) => {
    const last = args[at - 1] ?? '';
    const followsGuess = takesRows && last !== command && !last.startsWith('-');
    const isColours = followsGuess && text.length >= MIN_COLOURS && areColours(text);
    return isColours ? text.replace(/^-/, ' -') : text;
  });
}

function createProgram(): Command {
  const manifest = readFileSync(path.join(packageRoot, 'package.json'), 'utf8');
  const { version, description } = JSON.parse(manifest) as { version: string; description: string };
  return new Command('fivegreen')
    .description(description)
    .version(version, '-V, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', "show a command's help")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ writeErr: () => undefined })
    .exitOverride()
    .examples({
      'play --practice': 'watch the bot win an offline game',
      suggest: 'get help with your own game, turn by turn',
      'review crane flock cloth': 'grade a finished game',
      'help suggest': "see a command's options and examples",
    })
    .addHelpText(
      'after',
      '\nEvery command takes --json. Exit codes: 0 done, 1 no result, 2 bad input.',
    );
}

function offerJson(command: BareCommand): void {
  if (command.commands.length > 0) command.commands.forEach(offerJson);
  else
    command.option('--json', 'print JSON and nothing else').hook('preAction', () => {
      if (command.opts().json) reserveStandardOutput();
    });
}

/** Commander's `error: unknown option '--hrad'\n(Did you mean --hard?)` as one line with a fix. */
function asSentence({ code, message }: CommanderError, command: string | undefined): string {
  const seeHelp = `see "fivegreen ${command ? `${command} ` : ''}--help".`;
  if (code === 'commander.help') return `The command is missing or unknown; ${seeHelp}`;
  const [complaint = '', guess] = message.replace(/^error: /, '').split('\n(Did you mean ');
  const cause = complaint
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\. E/, ': e')
    .replace(/\.$/, '');
  const fix = guess ? `did you mean ${guess.slice(0, -1)}` : seeHelp;
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}; ${fix}`;
}
