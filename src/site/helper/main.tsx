import { findMistake, hardModeBreaches } from '../../analysis/clues';
import { emptyBoards, isWon } from '../../game/boards';
import type { Game } from '../../game/games';
import { Button, GamePicker } from '../parts/buttons';
import { Heading, showPage } from '../parts/frame';
import { InGame, SITE_GAMES } from '../parts/game';
import { DamagedLink, Problem } from '../parts/notices';
import { Advice } from './advice';
import { Board } from './board';
import { KnownLetters } from './known-letters';
import { Review } from './review';
import { Legend, Settings } from './settings';
import { played } from './sheet';
import { useEntry } from './use-entry';
import { useSetup } from './use-setup';
import { useShortcuts } from './use-shortcuts';
import { useWordsLeft } from './words-left';
import './advice.css';
import './board.css';
import './helper.css';
import './review.css';

function Helper() {
  const { setup, problem, date, change, undo, redo, canUndo, canRedo } = useSetup();
  const { game, sheet, facts, hard, strategy, common, hint } = setup;
  const hasSeveralBoards = game.boards > 1;
  const clues = { boards: played(sheet), facts };
  const question = { settings: { game, date, hard, strategy, common }, clues };
  const mistake = findMistake(game, clues);
  const wordsLeft = useWordsLeft(question);

  // Filling in a whole row can give a word away, so it is kept for where it saves many taps.
  const known = hasSeveralBoards && !hint && !wordsLeft.isWorking ? wordsLeft.result : undefined;
  const entry = useEntry(setup, known?.boards.map((board) => board.onlyWord) ?? [], change);
  useShortcuts(entry, { undo, redo });

  const start = (next: Game) =>
    change({ game: next, sheet: emptyBoards(next), facts: [], hard: hard && next.hasHardMode });
  const isEmpty = entry.guesses.length + facts.length === 0;

  return (
    <InGame game={game}>
      <Heading title={`Stuck on today’s ${hasSeveralBoards ? 'words' : 'word'}?`}>
        Type your guess, then tap its tiles until the colours match your game.
      </Heading>
      <DamagedLink problem={problem} />
      <div class="columns helper">
        <section class="easel" aria-label="Your game">
          <GamePicker games={SITE_GAMES} chosen={game} onChoose={start} />
          <Board entry={entry} culprit={mistake} />
          <div id="contradiction">
            <Problem>{mistake?.message}</Problem>
          </div>
          <Problem>{hard && hardModeBreaches(game, clues.boards[0]!).join(' ')}</Problem>
          <Legend hasSeveralBoards={hasSeveralBoards} />
          <div class="toolbar">
            <Button icon="undo" label="Undo" isRepeatable isOff={!canUndo} onClick={undo} />
            <Button icon="redo" label="Redo" isRepeatable isOff={!canRedo} onClick={redo} />
            <Button icon="clear" label="Clear" isOff={isEmpty} onClick={entry.clear} />
            <Button
              icon="hint"
              label="Hints only"
              isPressed={hint}
              onClick={() => change({ hint: !hint })}
            />
          </div>
          {!hasSeveralBoards && (
            <KnownLetters facts={facts} onChange={(next) => change({ facts: next })} />
          )}
        </section>
        <div class="stack">
          {entry.isOver && !mistake && <Review question={question} />}
          {(mistake || !isWon(clues.boards)) && (
            <Advice
              question={question}
              wordsLeft={wordsLeft}
              isHintMode={hint}
              onPlay={entry.isOver ? undefined : entry.play}
            />
          )}
        </div>
        <Settings setup={setup} onChange={change} />
      </div>
    </InGame>
  );
}

showPage('Helper', <Helper />);
