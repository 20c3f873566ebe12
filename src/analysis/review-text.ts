// A review in words, for the command line and the site alike.
import { counted, formatNumber, listed, percentage } from '../common/wording';
import { guessesOf, isWon } from '../game/boards';
import { isAllGreen } from '../game/colours';
import type { Game } from '../game/games';
import { capitals } from '../game/letters';
import type { Rating } from '../solver/strategies/strategy';
import { describePastUse } from './adviser';
import { describeLuck, describeSkill, riskOf } from './grades';
import type { Review } from './review';
import { gapOf, rivalOf, type Ratings, type ReviewedBoard, type ReviewedTurn } from './review-turn';

/** A guess that gives up less than this against the best was played to learn, and not by mistake. */
const GOOD_PROBE = 0.15;

export type Remark = readonly [label: string, text: string];

/** What a guess did on a board, as in `3 words left of 24`. */
export function describeBoard(board: ReviewedBoard): string {
  const { colours, wordsBefore, wordsLeft, likelyLeft } = board;
  if (isAllGreen(colours)) {
    return wordsBefore > 1
      ? `solved, with ${counted(wordsBefore, 'word')} to choose from`
      : 'solved';
  }
  const likely = likelyLeft < wordsLeft ? `, ${formatNumber(likelyLeft)} likely` : '';
  return `${counted(wordsLeft, 'word')} left of ${formatNumber(wordsBefore)}${likely}`;
}

/** A board's few words, as in `cloth, cloud and 12 more`. Empty when there are many. */
export function describeFewWords({ words, wordsLeft }: ReviewedBoard): string {
  const more = wordsLeft - words.length;
  return words.join(', ') + (words.length > 0 && more > 0 ? ` and ${formatNumber(more)} more` : '');
}

/** All that there is to say about a turn, besides its boards. */
export function remarksOn(turn: ReviewedTurn, game: Game): Remark[] {
  const remarks: [string, string | undefined][] = [
    ['Best', bestOf(turn, game)],
    ['Skill', skillOf(turn.ratings, game)],
    ...comparisonRemarks(turn, game),
    ['Luck', luckOf(turn)],
    ['Clue', clueOf(turn, game)],
    ['Used', usedOf(turn, game)],
  ];
  return remarks.flatMap(([label, text]) => (text ? [[label, text] as const] : []));
}

/** How the game ended, how the bot would have played it, and last the two scores. */
export function remarksOnGame(review: Review): Remark[] {
  const { game, boards, botBoards, skill, skillWithoutHistory, luck } = review;
  const remarks: Remark[] = [['Result', describeResult(review, guessesOf(boards).length)]];
  if (botBoards) {
    const words = guessesOf(botBoards).map((word) => capitals(word, game));
    const result = isWon(botBoards) ? `solved in ${words.length}` : `not solved in ${game.turns}`;
    remarks.push(['Bot', `${words.join(', ')}: ${result}`]);
  }
  const without =
    skillWithoutHistory === null ? '' : `, or ${skillWithoutHistory} without past answers`;
  if (skill !== null) remarks.push(['Skill', `${skill} of 99${without}`]);
  if (luck !== null) remarks.push(['Luck', `${luck} of 99, where 50 is average`]);
  return remarks;
}

function describeResult({ game, outcome }: Review, turns: number): string {
  if (outcome === 'won') return `Solved in ${turns}`;
  if (outcome === 'lost') return `Not solved in ${game.turns}`;
  return `Not finished, with ${counted(game.turns - turns, 'turn')} left`;
}

function bestOf({ ratings }: ReviewedTurn, game: Game): string | undefined {
  if (!ratings) return undefined;
  const { best, everyday } = ratings;
  const instead = everyday ? `, or ${capitals(everyday.word, game)} among everyday words` : '';
  return capitals(best.word, game) + instead;
}

function skillOf(ratings: Ratings | null, game: Game): string {
  if (!ratings) return 'Not graded: no word of the bank fitted';
  const { played, best, everyday } = ratings;
  if (played.word === best.word) return `Perfect: the solver's own choice${riskOf(played)}`;
  if (played.word === everyday?.word) return `Perfect: the best everyday word${riskOf(played)}`;
  const rival = rivalOf(ratings);
  return describeSkill(played, rival, capitals(rival.word, game));
}

function comparisonRemarks({ comparison, ratings }: ReviewedTurn, game: Game): [string, string][] {
  if (!comparison || !ratings) return [];
  const chances = comparison.words.map(
    ({ word, probability }) => `${word} ${percentage(probability)}`,
  );
  const split = ({ word }: Rating, groups: readonly (readonly string[])[]): [string, string] => {
    const parts = groups.map((group) => (group[0] === word ? `wins if ${word}` : group.join(', ')));
    return ['Split', `${capitals(word, game)}: ${parts.join(' | ')}`];
  };
  return [
    ['Chance', chances.join(', ')],
    split(ratings.played, comparison.played),
    split(rivalOf(ratings), comparison.rival),
  ];
}

function usedOf(turn: ReviewedTurn, game: Game): string | undefined {
  const own = describePastUse(turn, capitals(turn.guess, game));
  if (!turn.withoutHistory) return own;
  const words = turn.withoutHistory.usedWords.map((word) => capitals(word, game));
  const known =
    words.length > 0 ? `that ${listed(words)} had been used` : 'which words had been used';
  const mark = `The mark expects you to know ${known}. Without past answers it is ${skillOf(turn.withoutHistory, game)}.`;
  return own ? `${own} ${mark}` : mark;
}

function luckOf({ ratings, outcome }: ReviewedTurn): string {
  if (!ratings || !outcome) return 'Not graded: the answer is not in the bank';
  return describeLuck(ratings.played, outcome);
}

function clueOf(
  { guess, ignoredClue, ratings, boards }: ReviewedTurn,
  game: Game,
): string | undefined {
  if (!ignoredClue) return undefined;
  const gap = ratings ? gapOf(ratings) : Infinity;
  const answer = boards.length > 1 ? 'an answer' : 'the answer';
  const subject = capitals(guess, game) + (gap < GOOD_PROBE ? ' was a good probe, but' : '');
  return `${subject} could not be ${answer}: ${ignoredClue}.`;
}
