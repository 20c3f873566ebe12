import { useState } from 'preact/hooks';
import type { Question } from '../worker/jobs';
import { Hints } from './hints';
import { Idea } from './idea';
import { Suggestions } from './suggestions';
import type { WordsLeftJob } from './use-words-left';
import { WordsLeft } from './words-left';

interface AdviceProps {
  question: Question;
  wordsLeft: WordsLeftJob;
  isHintMode: boolean;
  /** Missing when there is no room for another guess. */
  onPlay: ((word: string) => void) | undefined;
}

/** Help with a game that is not won yet. In hint mode, words show on request for one position. */
export function Advice({ question, wordsLeft, isHintMode, onPlay }: AdviceProps) {
  const key = JSON.stringify(question.clues);
  const [shownFor, setShownFor] = useState<string>();
  const showsWords = !isHintMode || shownFor === key;

  return (
    <>
      {!showsWords && <Hints question={question} onShowWords={() => setShownFor(key)} />}
      {showsWords && onPlay && <Suggestions question={question} onPlay={onPlay} />}
      {showsWords && <WordsLeft job={wordsLeft} onPlay={onPlay} />}
      {onPlay && <Idea question={question} onPlay={onPlay} />}
    </>
  );
}
