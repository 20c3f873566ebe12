import { useMemo, useState } from 'preact/hooks';
import { findMistake } from '../../analysis/clues';
import { isWon } from '../../game/boards';
import { hardModeBreaches } from '../../game/hard-mode';
import { capitals } from '../../game/letters';
import { Button, GamePicker } from '../parts/buttons';
import { Heading, showPage } from '../parts/frame';
import { InGame, SITE_GAMES } from '../parts/game';
import { DamagedLink, Problem } from '../parts/notices';
import { wordsOf } from '../parts/words';
import { Advice } from './advice';
import { Board } from './board';
import { KnownLetters } from './known-letters';
import { Review } from './review';
import { Legend, Settings } from './settings';
import { firstMissing, type Place } from './sheet';
import { useEditor } from './use-editor';
import { useSetup } from './use-setup';
import { useShortcuts } from './use-shortcuts';
import { useWordsLeft } from './words-left';
import './advice.css';
import './board.css';
import './helper.css';
import './review.css';

function Helper() {
  const state = useSetup();
  const { setup, problem, date, moment, enter, choose, undo, redo, canUndo, canRedo } = state;
  const { game, boards, facts, hard, strategy, common, hint } = setup;
  const hasSeveralBoards = game.boards > 1;
  const clues = { boards, facts };
  const question = { settings: { game, date, hard, strategy, common }, clues };
  const mistake = useMemo(() => findMistake(game, clues, wordsOf(game).answers), [setup]);
  const missing = mistake ? undefined : firstMissing(state.rows);
  const wordsLeft = useWordsLeft(question);
  const editor = useEditor(state);
  useShortcuts(editor, { undo, redo });

  // With hints only, words show on request and until the next change.
  const [askedAt, setAskedAt] = useState<object>();
  const onShowWords = hint && askedAt !== moment ? () => setAskedAt(moment) : undefined;
  const isLastRowOpen = editor.isOver && state.awaitsLastColours && !isWon(boards);
  const isEmpty = editor.guesses.length + facts.length === 0;

  function askFor({ board, row }: Place): string {
    const which = `row ${row + 1}, ${capitals(editor.guesses[row]!, game)}`;
    return hasSeveralBoards
      ? `Board ${board + 1} needs its colours for ${which}. Open that row, and tap its tiles.`
      : `Check the dashed tiles of ${which}. After that change, the page cannot tell their colours.`;
  }

  return (
    <InGame game={game}>
      <Heading title={`Stuck on today’s ${hasSeveralBoards ? 'words' : 'word'}?`}>
        Type your guess, then tap its tiles until the colours match your game.
      </Heading>
      <DamagedLink problem={problem} />
      <div class="columns of-three">
        <section class="easel" aria-label="Your game">
          <GamePicker games={SITE_GAMES} chosen={game} onChoose={state.show} />
          <Board editor={editor} culprit={mistake ?? missing} />
          <div id="contradiction" class="in-sight">
            <Problem>{mistake?.message ?? (missing && askFor(missing))}</Problem>
          </div>
          {missing && !hasSeveralBoards && (
            <Button
              icon="done"
              label="These colours are right"
              onClick={() => editor.confirm(missing)}
            />
          )}
          {isLastRowOpen && !mistake && !missing && (
            <Button
              icon="done"
              label="These are my last colours"
              onClick={() => enter({ awaitsLastColours: false })}
            />
          )}
          <Problem>{hard && hardModeBreaches(game, clues.boards[0]!).join(' ')}</Problem>
          <Legend
            hasFilledIn={state.rows.flat().some(({ isFilledIn }) => isFilledIn.includes(true))}
          />
          <div class="toolbar">
            <Button icon="undo" label="Undo" isRepeatable isOff={!canUndo} onClick={undo} />
            <Button icon="redo" label="Redo" isRepeatable isOff={!canRedo} onClick={redo} />
            <Button icon="clear" label="Clear" isOff={isEmpty} onClick={editor.clear} />
            <Button
              icon="hint"
              label="Hints only"
              isPressed={hint}
              onClick={() => choose({ hint: !hint })}
            />
          </div>
          {!hasSeveralBoards && (
            <KnownLetters facts={facts} onChange={(next) => enter({ facts: next })} />
          )}
        </section>
        <div class="stack">
          {editor.isOver && !isLastRowOpen && !mistake && !missing && (
            <Review question={question} setup={setup} onChange={choose} onShowWords={onShowWords} />
          )}
          {!missing && (mistake || !isWon(boards)) && (
            <Advice
              question={question}
              wordsLeft={wordsLeft}
              onShowWords={onShowWords}
              onPlay={editor.isOver ? undefined : editor.play}
            />
          )}
        </div>
        <Settings setup={setup} onChange={choose} />
      </div>
    </InGame>
  );
}

showPage('Helper', <Helper />);
