// A thread that plays each batch of puzzles that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { puzzlePlayer, type Puzzle } from '../../analysis/bench';
import { solverOptionsOf, type ThreadOptions } from './threads';

void solverOptionsOf(workerData as ThreadOptions).then((options) => {
  const play = puzzlePlayer(options);
  parentPort!.on('message', (batch: Puzzle[]) => {
    for (const puzzle of batch) parentPort!.postMessage(play(puzzle));
  });
});
