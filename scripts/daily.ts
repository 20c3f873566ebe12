// The daily workflow's logic: `gate` decides whether to play, and `commit` saves what came of it.
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { readSettings } from '../src/bot/node/settings';
import { today } from '../src/game/calendar';
import { alreadyWon, scoreText } from '../src/record/day-text';
import { readResults } from '../src/record/results';
import { DATA, README } from './repository/data';
import { git, stage } from './repository/git';
import { push } from './repository/push';
import { runScript } from './repository/run-script';

/** A scheduled run stops if the day is won. One started by hand always plays. */
function gate(): string {
  const { out, live, repository } = readSettings(process.env);
  const { GITHUB_EVENT_NAME, GITHUB_OUTPUT } = process.env;
  const date = today();
  const win = readResults(out).days.find(
    (day) => live && day.date === date && day.outcome === 'won',
  );
  const shouldPlay = !win || GITHUB_EVENT_NAME === 'workflow_dispatch';
  if (GITHUB_OUTPUT) appendFileSync(GITHUB_OUTPUT, `play=${shouldPlay}\n`);

  if (!win) return `The puzzle of ${date} is still to be won.`;
  const next = shouldPlay ? 'This run plays for show, and commits no game.' : 'Nothing to do.';
  return `${alreadyWon(win, repository)} ${next}`;
}

function commit(): string {
  const { out } = readSettings({ ...process.env, WORDLE_LIVE: 'true' });
  const changed = stage([...DATA, README].map((name) => path.join(out, name)));
  if (changed.length === 0) return 'Nothing new to commit.';

  const day = readResults(out).days.findLast(({ date }) =>
    changed.some((file) => file.includes(`results/${date}`)),
  );
  const subject = day ? `Wordle ${day.number} ${scoreText(day)}` : 'Add past answers';
  git('commit', '--message', subject, '--message', '[skip ci]', '--', ...changed);
  push(out);
  return `Committed "${subject}".`;
}

runScript({ gate, commit });
