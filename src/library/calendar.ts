import * as calendar from '../game/calendar';
import { WORDLE } from '../game/games';

export function puzzleNumber(date: string): number {
  return calendar.puzzleNumber(WORDLE, date);
}

export function puzzleDate(number: number): string {
  return calendar.puzzleDate(WORDLE, number);
}
