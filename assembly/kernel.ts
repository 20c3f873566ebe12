// The search's hot loops, in AssemblyScript. `npm run kernel` compiles them to WebAssembly.
// Guesses go through sixteen at a time, one in each lane of a vector.
// `src/solver/search/kernel.ts` owns the memory.
//
// `shortlist` finds the guesses that split a set of answers most evenly. A guess splits the set into
// groups by colours. An answer's rank is the number of earlier answers in its group, and a guess's
// score is the sum over the answers of weight × cost of rank. An answer that turns all green costs
// nothing.
import { ANSWER_BYTES, LANES, MAX_COMPARED, scores, weigh } from './weigh';

export { fillRow } from './colours';

/** The first address that the caller may use. */
export function firstFreeAddress(): usize {
  return __heap_base;
}

/**
 * Writes the `width` lowest scores to `best` in order, each as the guess's column and then its
 * score. `scratch` has room for a vector and a number for each answer. The list of guesses is
 * padded to whole vectors. Returns the work done, in steps of about a nanosecond.
 */
export function shortlist(
  answers: usize,
  count: i32,
  guesses: usize,
  guessCount: i32,
  costs: usize,
  scratch: usize,
  best: usize,
  width: i32,
): f64 {
  const bounds = scratch + count * LANES;
  writeLowerBounds(answers, count, load<u8>(costs), bounds);
  memory.fill(best, 0xff, width * 8);
  let work: f64 = 0;
  for (let done = 0; done < guessCount; done += LANES) {
    const columns = guesses + done * 4;
    const toBeat = load<u32>(best + (width - 1) * 8, 4);
    const weighed = weigh(answers, count, columns, costs, scratch, bounds, toBeat);
    if (weighed === count) keepLowest(columns, min(LANES, guessCount - done), best, width);
    work += f64(weighed + 2) * (count <= MAX_COMPARED ? 4 + f64(weighed) / 6 : 16);
  }
  return work;
}

/**
 * For each answer, the least that the answers after it can add to a score. Each costs at least as
 * much as the first of a group, except that one of them, at best the heaviest, may be all green.
 */
function writeLowerBounds(answers: usize, count: i32, minCost: u32, bounds: usize): void {
  let total: u32 = 0;
  let heaviest: u32 = 0;
  for (let answer = count - 1; answer >= 0; answer--) {
    store<u32>(bounds + answer * 4, (total - heaviest) * minCost);
    const weight = load<u32>(answers + answer * ANSWER_BYTES, 4);
    total += weight;
    heaviest = max(heaviest, weight);
  }
}

/** An insertion sort that drops whatever falls off the end. Equal scores keep their order. */
function keepLowest(columns: usize, lanes: i32, best: usize, width: i32): void {
  const last = best + (width - 1) * 8;
  for (let lane = 0; lane < lanes; lane++) {
    const score = load<u32>(scores + lane * 4);
    if (score >= load<u32>(last, 4)) continue;
    const slot = best + placeFor(score, best, width) * 8;
    memory.copy(slot + 8, slot, last - slot);
    store<u32>(slot, load<u32>(columns + lane * 4));
    store<u32>(slot, score, 4);
  }
}

/** The first place in the list with a higher score, found by halving. */
function placeFor(score: u32, best: usize, width: i32): i32 {
  let low = 0;
  let high = width - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (load<u32>(best + middle * 8, 4) > score) high = middle;
    else low = middle + 1;
  }
  return low;
}
