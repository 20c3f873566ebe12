import type { Settings } from '../bot/node/settings';
import { counted } from '../common/wording';
import { GAMES } from '../game/games';
import type { DayRecord, Repository } from '../record/day-record';
import { clearRecord, planClearing } from '../record/node/clear';
import { readResults } from '../record/node/results';
import { forkLayouts, type ForkStep } from './fork';
import type { Git } from './git';
import { fetchUpstream } from './fork-update';
import { inheritanceTest, START_SUBJECT } from './ownership';

interface StartOptions {
  readonly settings: Settings;
  /** The address of the repository that this one was forked from. */
  readonly upstream: string | undefined;
  /** Only says what would be removed. */
  readonly isDryRun: boolean;
}

/** Removes the days that a fork has inherited, and commits that. */
export function startOwnRecord({ settings, upstream, isDryRun }: StartOptions): ForkStep {
  return (git) => {
    const layouts = forkLayouts(git, settings);
    const folders = layouts.map((layout) => layout.placeIn(git.folder).folder);
    const isInherited = inheritanceTest({
      git,
      repository: repositoryOf(git, settings),
      days: folders.flatMap((folder) => GAMES.flatMap((game) => readResults(folder, game).days)),
      upstream: upstream && fetchUpstream(git, upstream),
    });
    const plans = layouts.map((layout, index) =>
      planClearing(folders[index]!, (day, file) => isInherited(day, layout.nameOf(file))),
    );
    const days = plans.flatMap((plan) => plan.days);
    const problems = plans.flatMap((plan) => plan.problems);
    if (days.length === 0) return ['There are no inherited results to clear.', ...problems];

    const list = [...describe(days), ...problems];
    if (isDryRun)
      return ['These inherited results would be removed, with their pictures:', ...list];
    const warnings = plans.flatMap((plan, at) =>
      clearRecord(folders[at]!, plan, settings.spoilers),
    );
    const paths = layouts.flatMap((layout) => layout.all);
    const changed = git.files('ls-files', '--modified', '--others', '--exclude=.*', '--', ...paths);
    git.feed(changed.join('\0'), 'update-index', '--add', '--remove', '-z', '--stdin');
    git.withAuthor().run('commit', '--message', START_SUBJECT);
    return [
      'These inherited results are removed, with their pictures. The past answers stay.',
      ...list,
      ...warnings,
    ];
  };
}

/** Outside a workflow, the name is the end of origin's address. */
function repositoryOf(git: Git, { repository, repositoryId }: Settings): Repository | undefined {
  const origin = git.ask('remote', 'get-url', 'origin') ?? '';
  const name = repository ?? /([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(origin)?.[1];
  return name ? { name, id: repositoryId } : undefined;
}

/** One line for each game and player. */
function describe(days: readonly DayRecord[]): string[] {
  const groups = new Map<string, string[]>();
  for (const { game, repository, date } of days) {
    const group = `${game.name}, played ${repository ? `by ${repository}` : 'outside a workflow'}`;
    const dates = groups.get(group) ?? [];
    dates.push(date);
    groups.set(group, dates);
  }
  return [...groups].map(([group, dates]) => {
    const span = [...new Set([dates.sort()[0], dates.at(-1)])].join(' to ');
    return `${group}: ${counted(dates.length, 'day')}, ${span}.`;
  });
}
