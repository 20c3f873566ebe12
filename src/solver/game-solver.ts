import { InputError } from '../common/errors';
import { counted } from '../common/wording';
import { isSolved } from '../game/boards';
import type { Game } from '../game/games';
import { hardModeRule } from '../game/hard-mode';
import { createSolver, strategyFor, type Solver, type SolverOptions } from './solver';
import { DEFAULT_STRATEGY } from './strategies/names';
import {
  MOST_SUGGESTIONS,
  type RankedGuess,
  type Rating,
  type Suggestion,
} from './strategies/strategy';
import { patternAt, type Position } from './turn';
import { best, outlookOf } from './boards/best';
import { MOST_SPELLINGS, outsidersAt, probeFor, WEIGHED_SPELLINGS } from './boards/beyond-bank';
import type { Outsider } from './boards/beyond-bank';
import { boardsTurn, drawnCandidates, solvingChance, type BoardsTurn } from './boards/boards-turn';
import { entropy } from './boards/entropy';
import { positionsOf, type BoardState, type GamePosition } from './boards/position';

export type { BoardState, GamePosition };

export interface GameSolverOptions extends SolverOptions {
  readonly game: Game;
}

export interface GameSuggestion extends Suggestion {
  /** Where a word that is not in the bank comes from. */
  readonly source?: Outsider['source'];
}

/** The solver for any game. With several boards, `probability` is the chance of solving one. */
export interface GameSolver {
  boards(position: GamePosition): BoardState[];
  /** The best guesses, best first. Empty when the game is won or nothing at all fits. */
  suggest(position: GamePosition): GameSuggestion[];
  /** The first word of `suggest`, without the work of ranking the others. */
  choose(position: GamePosition): string | undefined;
  /** The figures for any five letters as the next guess. Nothing when `suggest` has nothing. */
  rate(position: GamePosition, guess: string): Rating | undefined;
}

type BoardsStrategy = (turn: BoardsTurn, wanted: number) => RankedGuess[];

/** The strategies that weigh all boards at once. The others play one board at a time. */
const ALL_BOARD_STRATEGIES = new Map<unknown, BoardsStrategy>([
  ['best', best],
  ['bold', best],
  ['entropy', entropy],
]);

export function createGameSolver(options: GameSolverOptions): GameSolver {
  const { game, lexicon, hard = false, common = false, opener } = options;
  const { strategy: choice = DEFAULT_STRATEGY, seed = String(Math.random()) } = options;
  if (hard && !game.hasHardMode) throw new InputError(`${game.name} has no hard mode.`);
  const strategy = ALL_BOARD_STRATEGIES.get(choice) ?? strategyFor(choice);
  const single: Solver | undefined = game.boards === 1 ? createSolver(options) : undefined;

  const candidatesAt = (board: Position) =>
    single ? single.candidates(board) : drawnCandidates(board, lexicon);

  function checkedPositions(position: GamePosition): Position[] {
    if (position.boards.length !== game.boards) {
      const given = counted(position.boards.length, 'board');
      throw new InputError(`The position has ${given}, but ${game.name} has ${game.boards}.`);
    }
    if (game.boards > 1 && position.facts?.length) {
      throw new InputError(
        `${game.name} has several boards, so give whole rows, not single facts.`,
      );
    }
    return positionsOf(position);
  }

  const spellingsTriedAt = ({ rejected = [], spellingsTried }: GamePosition) =>
    spellingsTried ?? rejected.filter((word) => !lexicon.words.includes(word)).length;

  /** The open boards that anything fits, each with its words from the bank or else from beyond. */
  function prospectsAt(position: GamePosition) {
    const maySpell = spellingsTriedAt(position) < MOST_SPELLINGS;
    return checkedPositions(position)
      .filter(({ rows }) => !isSolved(rows))
      .map((board) => {
        const inBank = candidatesAt(board);
        const outsiders = inBank.length === 0 && maySpell ? outsidersAt(board, lexicon) : [];
        const real = [...inBank, ...outsiders.filter(({ source }) => source === 'dictionary')];
        const candidates = [...inBank, ...outsiders.slice(0, WEIGHED_SPELLINGS)];
        return { position: board, candidates, outsiders, realWords: real.map(({ word }) => word) };
      })
      .filter(({ candidates }) => candidates.length > 0);
  }

  function suggest(position: GamePosition, wanted: number): GameSuggestion[] {
    const prospects = prospectsAt(position);
    const [first] = prospects;
    if (!first) return [];
    const turn = boardsTurn(prospects, { game, lexicon, common, seed });
    const outsiders = prospects.flatMap((prospect) => prospect.outsiders);

    let ranking: RankedGuess[];
    if (prospects.every((prospect) => prospect.outsiders.length > 0)) {
      const { rows, facts } = first.position;
      const isShort = turn.turnsLeft === prospects.length;
      const complaintAbout = hardModeRule(hard ? rows : [], hard ? facts : []);
      const probe =
        isShort && spellingsTriedAt(position) < MOST_SPELLINGS / 2
          ? undefined
          : probeFor(
              first.outsiders,
              turn.guesses.filter((word) => !complaintAbout(word)),
            );
      ranking = [...(probe ? [{ word: probe }] : []), ...first.outsiders];
    } else if (opener && turn.rows.length === 0 && !position.rejected?.includes(opener)) {
      ranking = [{ word: opener }];
    } else {
      ranking = strategy(turn, wanted);
    }
    return ranking.slice(0, wanted).map((guess) => {
      const source = outsiders.find(({ word }) => word === guess.word)?.source;
      return { ...guess, probability: solvingChance(guess.word, turn), ...(source && { source }) };
    });
  }

  function rate(position: GamePosition, word: string): Rating | undefined {
    const prospects = prospectsAt(position);
    if (prospects.length === 0) return undefined;
    const turn = boardsTurn(prospects, { game, lexicon, common, seed });
    return { ...outlookOf(turn, word), word, probability: solvingChance(word, turn) };
  }

  /** The position for the one-board solver, if it can be played there. */
  function singleAt(position: GamePosition): Position | undefined {
    const [board] = checkedPositions(position);
    return single && !isSolved(board!.rows) && candidatesAt(board!).length > 0 ? board : undefined;
  }

  return {
    boards: (position) =>
      checkedPositions(position).map((board) => ({
        pattern: patternAt(board),
        candidates: candidatesAt(board),
        solved: isSolved(board.rows),
      })),
    suggest(position) {
      const board = singleAt(position);
      return board ? single!.suggest(board) : suggest(position, MOST_SUGGESTIONS);
    },
    choose(position) {
      const board = singleAt(position);
      return board ? single!.choose(board) : suggest(position, 1)[0]?.word;
    },
    rate(position, guess) {
      const board = singleAt(position);
      return board ? single!.rate(board, guess) : rate(position, guess);
    },
  };
}
