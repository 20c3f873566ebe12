import type { Adviser } from '../../analysis/adviser';
import { bestGuesses, judgeIdea, turnsLeft } from '../../analysis/best-guesses';
import type { Clues } from '../../analysis/clues';
import { hintsFor } from '../../analysis/hints';
import { review } from '../../analysis/review';
import { reviewTurn, type ReviewedTurn } from '../../analysis/review-turn';
import { describeDeadEnds, wordsLeft } from '../../analysis/words-left';
import { InputError } from '../../common/errors';
import { guessesOf, isWon } from '../../game/boards';
import { wrapped } from '../shared/format';
import { print } from '../shared/output';
import { adviceLines, clueLines, listLines } from './advice-lines';
import { summaryLines, turnLines } from './review-lines';

/** What is shown after each entry: the best guesses, only the count, or the last guess's marks. */
export type Mode = 'advice' | 'hint' | 'review';

/** Prints what a player asks to know about one position of their game. */
export class Presenter {
  private hintsGiven = 0;
  /** The first of the best guesses, once the player has seen it. */
  shownGuess: string | undefined;

  constructor(
    private readonly adviser: Adviser,
    readonly clues: Clues,
  ) {}

  /** Shows the position, whose turns before `firstNew` the player has seen already. */
  show(mode: Mode, firstNew = Infinity): void {
    const { adviser, clues } = this;
    const turns = guessesOf(clues.boards).length;
    const hasJustEnded =
      firstNew < turns && (isWon(clues.boards) || turnsLeft(adviser, clues) === 0);
    if (mode === 'review') return hasJustEnded ? this.review(firstNew) : this.marks(firstNew);
    if (mode === 'advice') this.advice();
    else this.count();
    if (hasJustEnded && adviser.canSearch && turns <= adviser.options.game.turns) this.review();
  }

  advice(): void {
    const { adviser, clues } = this;
    const guesses = bestGuesses(adviser, clues);
    this.shownGuess = guesses.suggestions[0]?.word;
    print(['', ...adviceLines(adviser, clues, { left: wordsLeft(adviser, clues), guesses }), '']);
  }

  nextHint(): void {
    const hint = hintsFor(this.adviser, this.clues)[++this.hintsGiven];
    print([hint ?? 'There are no more hints; "show" gives the words.']);
  }

  idea(word: string): void {
    print(judgeIdea(this.adviser, this.clues, word).sentences.flatMap((each) => wrapped(each)));
  }

  list(): void {
    print(listLines(wordsLeft(this.adviser, this.clues)));
  }

  /** The review of the game so far, from the turn `first` on. */
  review(first = 0): void {
    const { adviser, clues } = this;
    if (guessesOf(clues.boards).length === 0) throw new InputError('There is no guess to review.');
    const onTurn = (turn: ReviewedTurn, index: number) => {
      if (index >= first) print(turnLines(adviser.options.game, turn, index));
    };
    print([...summaryLines(review(adviser, clues.boards, { onTurn })), '']);
  }

  private count(): void {
    const { adviser, clues } = this;
    const sentences = [
      ...hintsFor(adviser, clues).slice(0, 1),
      ...describeDeadEnds(adviser, clues),
    ];
    print([
      '',
      ...clueLines(adviser.options.game, clues),
      ...sentences.flatMap((each) => wrapped(each)),
      '',
    ]);
  }

  /** The marks of the new turns, without the words left after the last, which would spoil it. */
  private marks(first: number): void {
    const { adviser, clues } = this;
    const turns = guessesOf(clues.boards).length;
    if (first >= turns) return print(clueLines(adviser.options.game, clues));
    for (let index = first; index < turns; index++) {
      const turn = reviewTurn(adviser, clues.boards, index);
      const boards = turn.boards.map((board) => ({ ...board, words: [] }));
      const withoutHistory = turn.withoutHistory && { ...turn.withoutHistory, usedWords: [] };
      print(
        turnLines(
          adviser.options.game,
          { ...turn, boards, comparison: null, withoutHistory },
          index,
        ),
      );
    }
  }
}
