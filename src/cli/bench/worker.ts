// A thread that plays each batch of puzzles that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { playerFor } from '../../analysis/bench';
import type { Puzzle } from '../../analysis/bench-result';
import { solverOptionsOf, type Player } from './player';

void solverOptionsOf(workerData as Player).then((options) => {
  const play = playerFor(options);
  parentPort!.on('message', (batch: Puzzle[]) => {
    for (const puzzle of batch) parentPort!.postMessage(play(puzzle));
  });
});
