// The search's hot loop, in AssemblyScript. `npm run kernel` compiles it to WebAssembly.
//
// It finds the guesses that crowd a set of answers least. A guess splits the set into groups by
// colours. An answer's rank is the number of earlier answers in its group, and a guess's score is
// the sum over the answers of weight × cost of rank. An answer that turns all green costs nothing.
//
// Guesses go through sixteen at a time, one in each lane of a vector, with a vector for each answer.
// `src/solver/search/kernel.ts` owns the memory.

const LANES = 16;
const ALL_GREEN: u8 = 242;
const TOP_RANK = 255;
/** An answer is the address of its row of colours, a byte a guess, and then its weight. */
const ANSWER_BYTES = 8;
/** Up to this many answers, comparing every pair is quicker than counting. */
const MOST_COMPARED = 80;

const COUNTS_BYTES = 256 * LANES;
const counts = memory.data(COUNTS_BYTES, LANES);
const scores = memory.data(4 * LANES, LANES);

/** The first address that the caller may use. */
export function firstFreeAddress(): usize {
  return __heap_base;
}

/**
 * Writes the `width` lowest scores to `best` in order, each as the guess's column and then its
 * score. `scratch` has room for two vectors an answer. The list of guesses is padded to whole
 * vectors. Returns the work done, in steps of about a nanosecond.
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
  const colours = scratch;
  const ranks = scratch + count * LANES;
  memory.fill(best, 0xff, width * 8);
  for (let done = 0; done < guessCount; done += LANES) {
    const columns = guesses + done * 4;
    gather(answers, count, columns, colours);
    if (count <= MOST_COMPARED) rankByComparing(colours, count, ranks);
    else rankByCounting(colours, count, ranks);
    weigh(answers, count, colours, ranks, costs);
    keepLowest(columns, min(LANES, guessCount - done), best, width);
  }
  return (f64(guessCount) * (count + 2) * (min<f64>(count, MOST_COMPARED) + 20)) / 100;
}

/** Copies sixteen columns of the answers' rows. Neighbours, the usual case, take one load. */
function gather(answers: usize, count: i32, columns: usize, colours: usize): void {
  const first = load<i32>(columns);
  let neighbours = 1;
  while (neighbours < LANES && load<i32>(columns + neighbours * 4) === first + neighbours) {
    neighbours++;
  }
  for (let answer = 0; answer < count; answer++) {
    const row = load<u32>(answers + answer * ANSWER_BYTES);
    const vector = colours + answer * LANES;
    if (neighbours === LANES) {
      v128.store(vector, v128.load(row + first));
      continue;
    }
    for (let lane = 0; lane < LANES; lane++) {
      store<u8>(vector + lane, load<u8>(row + load<u32>(columns + lane * 4)));
    }
  }
}

function rankByComparing(colours: usize, count: i32, ranks: usize): void {
  for (let at = 0; at < count * LANES; at += LANES) {
    const end = colours + at;
    const own = v128.load(end);
    let rank = i8x16.splat(0);
    // A lane that matches is -1, so taking it away counts it.
    for (let earlier = colours; earlier < end; earlier += LANES) {
      rank = i8x16.sub(rank, i8x16.eq(own, v128.load(earlier)));
    }
    v128.store(ranks + at, rank);
  }
}

/** Each lane has its own count of each colour, so no step has to wait for the one before. */
function rankByCounting(colours: usize, count: i32, ranks: usize): void {
  memory.fill(counts, 0, COUNTS_BYTES);
  for (let at = 0; at < count * LANES; at += LANES) {
    for (let lane = 0; lane < LANES; lane++) {
      const counter = counts + load<u8>(colours + at + lane) * LANES + lane;
      const rank: i32 = load<u8>(counter);
      store<u8>(ranks + at + lane, rank);
      store<u8>(counter, rank + i32(rank < TOP_RANK));
    }
  }
}

/** `costs` is two vectors: the costs of ranks 0 to 15, then one for each run of sixteen ranks. */
function weigh(answers: usize, count: i32, colours: usize, ranks: usize, costs: usize): void {
  const lowCosts = v128.load(costs);
  const highCosts = v128.load(costs, LANES);
  const allGreen = i8x16.splat(ALL_GREEN);
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let answer = 0; answer < count; answer++) {
    const rank = v128.load(ranks + answer * LANES);
    // A look-up past the end of a vector gives 0, and so does the first run's entry.
    const ofRank = v128.or(
      i8x16.swizzle(lowCosts, rank),
      i8x16.swizzle(highCosts, i8x16.shr_u(rank, 4)),
    );
    const cost = v128.andnot(ofRank, i8x16.eq(v128.load(colours + answer * LANES), allGreen));
    const weight = v128.load16_splat(answers + answer * ANSWER_BYTES, 4);
    const low = i16x8.extend_low_i8x16_u(cost);
    const high = i16x8.extend_high_i8x16_u(cost);
    first = i32x4.add(first, i32x4.extmul_low_i16x8_u(low, weight));
    second = i32x4.add(second, i32x4.extmul_high_i16x8_u(low, weight));
    third = i32x4.add(third, i32x4.extmul_low_i16x8_u(high, weight));
    fourth = i32x4.add(fourth, i32x4.extmul_high_i16x8_u(high, weight));
  }
  v128.store(scores, first);
  v128.store(scores, second, 16);
  v128.store(scores, third, 32);
  v128.store(scores, fourth, 48);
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
