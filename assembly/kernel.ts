// The search's hot loop, in AssemblyScript. `npm run kernel` compiles it to WebAssembly.
//
// It finds the guesses that crowd a set of answers least. A guess splits the set into groups by
// colours. An answer's rank is the number of earlier answers in its group, and a guess's score is
// the sum over the answers of weight × cost[rank]. An answer that turns all green costs nothing.
//
// `src/solver/search/kernel.ts` owns the memory and says what is where.

const ALL_GREEN: u8 = 242;
const LANES = 16;
const TOP_RANK = 255;
/** An answer is the address of its row of colours, a byte a guess, and then its weight. */
const ANSWER_BYTES = 8;
/** How many pairs of vectors can be compared while the plain loop ranks one answer. */
const PAIRS_PER_STEP = 3;

const RANKS_BYTES = 256;
const ranks = memory.data(RANKS_BYTES, LANES);
const MOST_VECTORS = 128;
const vectors = memory.data(MOST_VECTORS * LANES, LANES);

/** The first address that the caller may use. */
export function firstFreeAddress(): usize {
  return __heap_base;
}

/**
 * Writes the `width` lowest scores to `best` in order, each as 64 bits: the guess's place in the
 * list, then its score. Returns the work done, in steps of the plain loop.
 */
export function shortlist(
  answers: usize,
  answerCount: i32,
  guesses: usize,
  guessCount: i32,
  columns: i32,
  costs: usize,
  scores: usize,
  best: usize,
  width: i32,
): i32 {
  const plainWork = answerCount * guessCount;
  const vectorWork = answerCount * (columns / LANES) * (3 + answerCount / 2 / PAIRS_PER_STEP);
  const useVectors = answerCount <= MOST_VECTORS && vectorWork < plainWork;
  if (useVectors) {
    for (let column = 0; column < columns; column += LANES) {
      scoreSixteen(answers, answerCount, column, costs, scores + column * 4);
    }
  } else {
    for (let place = 0; place < guessCount; place++) {
      const column = load<i32>(guesses + place * 4);
      store<u32>(scores + column * 4, scoreOne(answers, answerCount, column, costs));
    }
  }
  keepLowest(guesses, guessCount, scores, best, width);
  return (useVectors ? vectorWork : plainWork) + guessCount;
}

function scoreOne(answers: usize, count: i32, column: i32, costs: usize): u32 {
  for (let at = 0; at < RANKS_BYTES; at += LANES) v128.store(ranks + at, i8x16.splat(0));
  let score: u32 = 0;
  const end = answers + count * ANSWER_BYTES;
  for (let answer = answers; answer < end; answer += ANSWER_BYTES) {
    const colours = load<u8>(load<u32>(answer) + column);
    if (colours === ALL_GREEN) continue;
    const rank: i32 = load<u8>(ranks + colours);
    store<u8>(ranks + colours, rank + i32(rank < TOP_RANK));
    score += load<u32>(answer, 4) * load<u8>(costs + rank);
  }
  return score;
}

/**
 * Scores sixteen neighbouring guesses at once. Vectors cannot count into a table, so an answer is
 * compared with each earlier one, which pays for small sets. Ranks past 15 cost as much as 15.
 */
function scoreSixteen(answers: usize, count: i32, column: i32, costs: usize, scores: usize): void {
  const firstCosts = v128.load(costs);
  const topRank = i8x16.splat(15);
  const allGreen = i8x16.splat(ALL_GREEN);
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let index = 0; index < count; index++) {
    const answer = answers + index * ANSWER_BYTES;
    const colours = v128.load(load<u32>(answer) + column);
    const end = vectors + index * LANES;
    v128.store(end, colours);

    // A lane that matches is -1, so taking it away counts it.
    let rank = i8x16.splat(0);
    for (let earlier = vectors; earlier < end; earlier += LANES) {
      rank = i8x16.sub(rank, i8x16.eq(colours, v128.load(earlier)));
    }
    const byRank = i8x16.swizzle(firstCosts, i8x16.min_u(rank, topRank));
    const cost = v128.andnot(byRank, i8x16.eq(colours, allGreen));

    const weight = v128.load16_splat(answer, 4);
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

/** An insertion sort that drops whatever falls off the end. Equal scores keep the list's order. */
function keepLowest(guesses: usize, count: i32, scores: usize, best: usize, width: i32): void {
  memory.fill(best, 0xff, width * 8);
  const last = best + (width - 1) * 8;
  let toBeat = u32.MAX_VALUE;
  for (let place = 0; place < count; place++) {
    const score = load<u32>(scores + load<i32>(guesses + place * 4) * 4);
    if (score >= toBeat) continue;
    let slot = last;
    for (; slot > best && load<u32>(slot - 8, 4) > score; slot -= 8) {
      store<u64>(slot, load<u64>(slot - 8));
    }
    store<u32>(slot, place);
    store<u32>(slot, score, 4);
    toBeat = load<u32>(last, 4);
  }
}
