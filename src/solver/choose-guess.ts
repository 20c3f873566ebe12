import { isSolved, type Boards } from '../game/boards';
import type { Row } from '../game/colours';
import { findContradiction } from './contradiction';
import { createGameSolver, type GameSolverOptions } from './game-solver';
import type { Lexicon } from './lexicon';

export { MOST_SPELLINGS } from './boards/beyond-bank';

/** A page that refuses this many words of the bank has a smaller dictionary than the live one. */
const SMALL_DICTIONARY = 3;

/** What the bot has seen of a day's puzzle. */
export interface Situation {
  readonly boards: Boards;
  readonly earlierAttempts: readonly Boards[];
  readonly rejected: readonly string[];
  /** How many words from outside the bank the page has refused in this run. */
  readonly spellingsTried: number;
  /** Whether the page is an unknown one, whose rule for repeated letters may differ. */
  readonly isUnknownPage?: boolean | undefined;
}

export interface Choice {
  /** Missing when nothing is left to try. */
  readonly word: string | undefined;
  /** For each board, its pattern and how many words of the bank match it. */
  readonly boards: readonly { pattern: RegExp; wordsLeft: number; solved: boolean }[];
}

/** The solver's guess, unless the page has shown that it plays by other words or other colours. */
export function chooseGuess(options: GameSolverOptions, situation: Situation): Choice {
  const { lexicon } = options;
  const { boards, rejected, spellingsTried, isUnknownPage } = situation;
  const earlierBoards = earlierBoardsOf(situation);
  const position = { boards, earlierBoards, rejected, spellingsTried };
  const solver = createGameSolver(options);
  const states = solver.boards(position);

  function looseFit(): string | undefined {
    if (!isUnknownPage) return undefined;
    return boards
      .map((rows, board) => {
        if (isSolved(rows) || states[board]!.candidates.length > 0) return undefined;
        return looselyFitting(lexicon, [...earlierBoards[board]!, ...rows], rejected);
      })
      .find(Boolean);
  }

  function classicWord(): string | undefined {
    const refusals = rejected.filter((word) => lexicon.words.includes(word)).length;
    const [fewest] = states
      .filter(({ solved, candidates }) => !solved && candidates.length > 0)
      .map(({ candidates }) => candidates.map(({ word }) => word))
      .sort((first, second) => first.length - second.length);
    if (refusals < SMALL_DICTIONARY || !fewest) return undefined;
    const suggested = solver.suggest(position).map(({ word }) => word);
    return suggested.find((word) => lexicon.classic.has(word)) ?? politest(fewest, lexicon);
  }

  return {
    word: looseFit() ?? classicWord() ?? solver.choose(position),
    boards: states.map(({ pattern, candidates, solved }) => ({
      pattern,
      wordsLeft: candidates.length,
      solved,
    })),
  };
}

/** Some pages deal new words with each attempt, and then the old rows are about other answers. */
function earlierBoardsOf({ boards, earlierAttempts }: Situation): Boards {
  const earlier = boards.map((_, board) => earlierAttempts.flatMap((each) => each[board] ?? []));
  const isSamePuzzle = boards.every(
    (rows, board) => !findContradiction([...earlier[board]!, ...rows]),
  );
  return isSamePuzzle ? earlier : boards.map(() => []);
}

/** A word that fits if every misplaced copy of a letter is yellow, as many clones have it. */
function looselyFitting(lexicon: Lexicon, rows: readonly Row[], rejected: readonly string[]) {
  const gives = (word: string, { guess, colours }: Row) =>
    [...guess].every(
      (letter, at) =>
        colours[at] === (word[at] === letter ? 'g' : word.includes(letter) ? 'y' : 'b'),
    );
  const fits = lexicon.words.filter(
    (word) => !rejected.includes(word) && rows.every((row) => gives(word, row)),
  );
  return politest(fits, lexicon);
}

/** The first classic word, or else the first that is not offensive, or else the first. */
function politest(words: readonly string[], { classic, offensive }: Lexicon): string | undefined {
  const polite = words.filter((word) => !offensive.has(word));
  return polite.find((word) => classic.has(word)) ?? polite[0] ?? words[0];
}
