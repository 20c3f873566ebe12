import { readSettings } from '../bot/node/settings';
import { SETTINGS } from '../bot/node/settings-table';
import { InputError } from '../common/errors';
import { counted, listed, oneLine } from '../common/wording';
import { today } from '../game/calendar';
import { uncommittedAdditions } from '../repository/additions';
import { commitRun, type CommitReport } from '../repository/commit';
import { decideGames } from '../repository/gate';
import { Git, RepositoryError } from '../repository/git';
import { pack } from '../repository/pack';
import { RecordPaths, recordPlace } from '../repository/record-paths';
import { addToSummary, outcomeOf, setOutputs } from '../repository/workflow';
import type { Command } from './shared/command';
import { noResult, note, printResult, type OutputOptions } from './shared/output';
import { addSettingOptions, flagVariables } from './shared/setting-options';

const { readme, show, spoilers, colour, commitMessage } = SETTINGS;
const COMMIT_SETTINGS = [readme, show, spoilers, colour, commitMessage];

export function define(command: Command): void {
  command
    .description("The steps of a daily run, on the current folder. They obey the bot's settings.")
    .examples({
      'daily gate': 'is there a puzzle left to win today?',
      'daily commit': 'push the games that have been played here',
    });
  command
    .command('gate')
    .summary('say which games are still to be played today')
    .description('Say which games are still to be won today, or lack their picture.')
    .examples({ 'daily gate --json': 'the decision, for a script' })
    .action(reporting(gate));
  const commitCommand = command
    .command('commit')
    .summary('push the new games and past answers to origin')
    .description(
      "Add the new games and past answers to the tip of origin's branch, and push that. It is " +
        'safe to run twice. Exit code 0 means that the remote has the games.',
    )
    .option('--from <folder>', 'take the games from what "daily pack" wrote, and check each file')
    .examples({ 'daily commit': 'after "fivegreen play"' })
    .action(reporting(commit));
  addSettingOptions(commitCommand, COMMIT_SETTINGS);
  command
    .command('pack')
    .summary('copy the new games into a folder, for another job to commit')
    .description('Copy the new games and past answers into a folder, for "daily commit --from".')
    .argument('<folder>', 'a new or empty folder')
    .examples({ 'daily pack ../played': 'in a job that may not push' })
    .action(reporting(packRun));
}

function gate(options: OutputOptions): void {
  const settings = readSettings(process.env);
  const isByHand = ['workflow_dispatch', 'push'].includes(process.env.GITHUB_EVENT_NAME ?? '');
  const { date, play, games, sentences } = decideGames(settings, today(), isByHand);
  const toPlay = games.filter((each) => each.play).map(({ game }) => game);
  const usesPastAnswers = toPlay.some((game) => game.usesPastAnswers);
  setOutputs({
    play: String(play),
    ...(play && { games: toPlay.map(({ id, source }) => source?.file ?? id).join(',') }),
    ...(usesPastAnswers && { history: recordPlace(settings).answersFile }),
  });
  addToSummary(sentences);
  const byId = Object.fromEntries(games.map(({ game, ...decision }) => [game.id, decision]));
  printResult(options, { date, play, games: byId }, () => sentences);
}

async function commit(options: OutputOptions & { from?: string }): Promise<void> {
  const settings = readSettings({ ...process.env, ...flagVariables(COMMIT_SETTINGS, options) });
  const { days, won, ...report } = await commitRun(settings, { from: options.from }).catch(refusal);
  const outcome = outcomeOf(settings, { days, won });
  // The later runs of a won day do not ask the site for past answers again.
  const needsSync =
    outcome.outcome !== 'already-won' && settings.games.some(({ game }) => game.usesPastAnswers);
  setOutputs({
    ...outcome,
    games: JSON.stringify(outcome.games),
    ...(needsSync && { history: recordPlace(settings).answersFile }),
  });
  report.warnings.forEach(note);
  report.problems.forEach(noResult);
  addToSummary([report.message, ...report.warnings, ...report.problems]);
  const data = { ...report, commit: report.commit ?? null, ...outcome };
  const wrote = report.files.length > 0 ? [oneLine(`Wrote ${listed(report.files)}`)] : [];
  printResult(options, data, () => [report.message, ...wrote]);
}

/** A commit that the repository has refused is reported like any other. */
function refusal(error: unknown): CommitReport {
  if (!(error instanceof RepositoryError)) throw error;
  const nothing = { commit: undefined, days: [], won: [], files: [], warnings: [] };
  return { ...nothing, message: 'Nothing was committed.', problems: [error.message] };
}

function packRun(folder: string, options: OutputOptions): void {
  const settings = readSettings(process.env);
  const git = Git.open(settings.home);
  const additions = uncommittedAdditions(git, new RecordPaths(git.folder, recordPlace(settings)));
  pack(additions, folder);
  additions.problems.forEach(noResult);
  const [games, answers] = [additions.days.length, additions.answers.length];
  printResult(options, { games, answers }, () => [
    `Packed ${counted(games, 'game')} and ${counted(answers, 'past answer')} in ${folder}.`,
  ]);
}

/** Why a step failed also belongs in the job's summary, which is the first thing its owner sees. */
function reporting<Args extends unknown[]>(step: (...args: Args) => void | Promise<void>) {
  return async (...args: Args): Promise<void> => {
    try {
      await step(...args);
    } catch (error) {
      if (error instanceof InputError || error instanceof RepositoryError) {
        addToSummary([error.message]);
      }
      if (!(error instanceof RepositoryError)) throw error;
      noResult(error.message);
    }
  };
}
