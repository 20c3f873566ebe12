import { today } from '../../game/calendar';
import { isWin, type Row } from '../../game/colours';
import { hardModeRule } from '../../game/hard-mode';
import { findContradiction } from '../../solver/contradiction';
import { Button } from '../parts/buttons';
import { Heading, showPage } from '../parts/frame';
import { DamagedLink, Problem } from '../parts/notices';
import { Swatch } from '../parts/tiles';
import { Board } from './board';
import { Candidates } from './candidates';
import './helper.css';
import { Review } from './review';
import { Settings } from './settings';
import { Suggestions } from './suggestions';
import { useEntry } from './use-entry';
import { useGame } from './use-game';
import { useShortcuts } from './use-shortcuts';

function Helper() {
  const { game, problem, change, undo, redo, canUndo, canRedo } = useGame();
  const { rows } = game;
  const entry = useEntry(rows, (next) => change({ rows: next }));
  useShortcuts(entry, { undo, redo });
  const contradiction = findContradiction(rows);
  const isSolved = isWin(rows.at(-1)) && !contradiction;
  const date = today();

  return (
    <>
      <Heading title="Stuck on today’s word?">
        Type your guess, then tap its tiles until the colours match your game.
      </Heading>
      <DamagedLink problem={problem} />
      <div class="columns">
        <section class="easel" aria-label="Your game">
          <Board entry={entry} culprit={contradiction} />
          <div id="contradiction">
            <Problem>{contradiction?.message}</Problem>
          </div>
          {game.hard && <HardModeBreach rows={rows} />}
          <Legend />
          <div class="actions">
            <Button icon="undo" label="Undo" isOff={!canUndo} onClick={undo} />
            <Button icon="redo" label="Redo" isOff={!canRedo} onClick={redo} />
            <Button icon="clear" label="Clear" isOff={rows.length === 0} onClick={entry.clear} />
          </div>
          <Settings game={game} onChange={change} />
        </section>
        <div class="stack">
          {entry.isOver && !contradiction && <Review game={game} date={date} />}
          {!entry.isOver && <Suggestions game={game} date={date} onPlay={entry.play} />}
          {/* Only hidden, so that its worker is ready if the five greens were a tap on the way. */}
          <div hidden={isSolved}>
            <Candidates rows={rows} date={date} onPlay={entry.isOver ? undefined : entry.play} />
          </div>
        </div>
      </div>
    </>
  );
}

function HardModeBreach({ rows }: { rows: readonly Row[] }) {
  const complaints = rows.map((row, index) => hardModeRule(rows.slice(0, index))(row.guess));
  const index = complaints.findIndex(Boolean);
  return (
    <Problem>{index >= 0 && `Row ${index + 1} breaks hard mode. ${complaints[index]}.`}</Problem>
  );
}

function Legend() {
  return (
    <div class="legend">
      <p>
        <span>
          <Swatch colour="b" /> not in it
        </span>
        <span>
          <Swatch colour="y" /> elsewhere
        </span>
        <span>
          <Swatch colour="g" /> right here
        </span>
      </p>
      <p class="keys">
        <kbd>1</kbd>–<kbd>5</kbd> colour a row, or use the arrows and <kbd>Space</kbd>
      </p>
    </div>
  );
}

showPage('Helper', <Helper />);
