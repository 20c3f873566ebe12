import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../bot/node/settings';
import { today } from '../game/calendar';
import type { DayRecord } from '../record/day-record';
import type { PlayedDay } from '../record/node/lay-day';
import { RESULTS } from '../record/paths';
import { uncommittedAdditions, type Additions } from './additions';
import { catchUp } from './catch-up';
import { withDraft } from './draft';
import { Git, RepositoryError } from './git';
import { takeOver } from './hand-over';
import { layAdditions, type Laid } from './lay-additions';
import { Layout, recordPlace } from './layout';
import { Remote, withRetries } from './remote';

export interface CommitOptions {
  /** A folder that another job has handed over, to take the games from in place of the checkout. */
  readonly from?: string | undefined;
  /** The seconds to wait after each refusal. */
  readonly waits?: number[];
}

export interface CommitReport extends Pick<Laid, 'days' | 'warnings' | 'problems'> {
  readonly message: string;
  /** The commit that was pushed, if one was needed. */
  readonly commit: string | undefined;
}

interface Delivery extends Laid {
  readonly commit: string | undefined;
  /** The remote's last commit afterwards. */
  readonly tip: string;
}

/** Lays this run's days and answers on the remote's tip, and pushes that as one commit. */
export async function commitRun(
  settings: Settings,
  { from, waits }: CommitOptions = {},
): Promise<CommitReport> {
  const git = Git.open(settings.home);
  const remote = new Remote(git);
  const layout = new Layout(git.folder, recordPlace(settings));
  const shared = remote.lastShared();
  const found = from ? takeOver(from, today()) : uncommittedAdditions(git, layout);
  if (found.days.length + found.answers.length === 0) {
    if (shared) requireResultsPushed(git, layout, shared);
    const { problems } = found;
    return {
      message: 'Nothing new to commit.',
      commit: undefined,
      days: [],
      warnings: [],
      problems,
    };
  }

  const additions = { ...found, days: found.days.map((played) => withRunName(played, git)) };
  const deliver = deliverer(git, { remote, layout, additions, settings });
  const delivery = await withRetries(deliver, waits);
  const { commit, subject, days, tip, hasAllAnswers } = delivery;
  const problems = [...found.problems, ...delivery.problems];
  // Catching up replaces the checkout's record, so it waits until the remote has all of that.
  const isDelivered = problems.length === 0 && hasAllAnswers;
  const notes = isDelivered ? catchUp(git, { branch: remote.branch, shared, tip, layout }) : [];
  return {
    message: commit ? `Committed and pushed "${subject}".` : whyNoCommit(problems),
    commit,
    days,
    warnings: [...delivery.warnings, ...notes],
    problems,
  };
}

interface Errand {
  readonly remote: Remote;
  readonly layout: Layout;
  readonly additions: Additions;
  readonly settings: Settings;
}

/** Gives one try at the delivery, which can be made again and again. */
function deliverer(git: Git, { remote, layout, additions, settings }: Errand): () => Delivery {
  let last: Delivery | undefined;
  return () => {
    const tip = remote.fetchTip();
    // A push can arrive although its reply is lost.
    if (last?.commit && git.isAncestor(last.commit, tip)) return { ...last, tip };
    last = withDraft(git, { commit: tip, layout }, (draft) => {
      const laid = layAdditions(draft, additions, settings.spoilers);
      const commit = draft.commit(`${laid.subject}\n\n[skip ci]`);
      return { ...laid, commit, tip: commit ?? tip };
    });
    if (last.commit) remote.push(last.commit, tip);
    return last;
  };
}

/**
 * A merge adds no run twice, and knows a workflow's run by its name. Guesses that were played by hand
 * get a name here, which is the same whenever this checkout sends them. A win needs none: it stands.
 */
function withRunName(played: PlayedDay, git: Git): PlayedDay {
  const { day, base } = played;
  if (day.outcome === 'won' || !isDeepStrictEqual(day.runs, base?.runs)) return played;
  const name = createHash('sha256').update(JSON.stringify([git.folder, day.attempts]));
  const named: DayRecord = { ...day, runs: [...(day.runs ?? []), name.digest('hex').slice(0, 12)] };
  return { ...played, day: named };
}

/** Only the owner knows whether a commit of theirs is meant to be pushed. */
function requireResultsPushed(git: Git, layout: Layout, shared: string): void {
  const results = layout.nameOf(RESULTS);
  const [file] = git.files('diff', '--name-only', '--diff-filter=d', shared, 'HEAD', '--', results);
  if (file) throw new RepositoryError(`${file} is in a commit that is not pushed. Run "git push".`);
}

function whyNoCommit(problems: readonly string[]): string {
  return problems.length > 0
    ? 'Nothing was committed.'
    : 'Nothing new to commit: the remote already has these games, or an earlier win of the same day.';
}
