import { readFileSync } from 'node:fs';
import path from 'node:path';
import { GAMES } from '../../game/games';
import { picturePath } from '../paths';
import { scoreText } from '../score-text';
import type { Spoilers } from '../spoilers';
import { hasPicture } from './pictures';
import { END_MARKER, START_MARKER, updateReadme } from './readme';
import { readResults, writeRecordFile } from './results';

interface ShowOptions {
  readonly spoilers: Spoilers;
  readonly isLive?: boolean;
  readonly isCleared?: boolean;
}

/** Makes each `latest.png` and the README's section agree with the results. Gives any warnings. */
export function showRecord(folder: string, { isLive = true, isCleared }: ShowOptions): string[] {
  const wins = GAMES.flatMap(
    (game) =>
      readResults(folder, game).days.findLast(
        (day) => day.outcome === 'won' && hasPicture(folder, day),
      ) ?? [],
  );
  if (wins.length === 0 && !isCleared) return [];
  for (const { game, date } of isLive ? wins : []) {
    const picture = readFileSync(path.join(folder, picturePath(game, date)));
    writeRecordFile(folder, picturePath(game, 'latest'), picture);
  }
  const parts = wins.map(
    (day) =>
      `**${day.game.name} ${day.number}** · **${scoreText(day)}**\n\n<img src="${picturePath(day.game, day.date)}" width="240">`,
  );
  if (updateReadme(folder, parts.join('\n\n')) !== 'unmarked') return [];
  return [`README.md is left alone. To show the board, add ${START_MARKER} and ${END_MARKER}.`];
}
