// Scores sixteen guesses against a set of answers. `kernel.ts` says what a score is.

export const LANES = 16;
const ALL_GREEN: u8 = 242;
const TOP_RANK = 255;
/** An answer is the address of its row of colours, a byte a guess, and then its weight. */
export const ANSWER_BYTES = 8;
/** Up to this many answers, comparing each with all before it is quicker than counting. */
export const MAX_COMPARED = 160;

const COUNTS_BYTES = 256 * LANES;
const counts = memory.data(COUNTS_BYTES, LANES);
const ranks = memory.data(LANES, LANES);
export const scores = memory.data(4 * LANES, LANES);

/**
 * Writes sixteen guesses' scores to `scores`, and returns how many answers it took in. It stops
 * early once none of the guesses can score below `toBeat`, which is what usually happens.
 *
 * `costs` is two vectors: the costs of ranks 0 to 15, then one for each run of sixteen ranks.
 */
export function weigh(
  answers: usize,
  count: i32,
  columns: usize,
  costs: usize,
  colours: usize,
  bounds: usize,
  toBeat: u32,
): i32 {
  const lowCosts = v128.load(costs);
  const highCosts = v128.load(costs, LANES);
  const allGreen = i8x16.splat(ALL_GREEN);
  const firstColumn = load<u32>(columns);
  const isRun = areNeighbours(columns);
  if (count > MAX_COMPARED) memory.fill(counts, 0, COUNTS_BYTES);
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let answer = 0; answer < count; answer++) {
    const row = load<u32>(answers + answer * ANSWER_BYTES);
    const vector = colours + answer * LANES;
    if (isRun) v128.store(vector, v128.load(row + firstColumn));
    else gather(row, columns, vector);
    const rank = count > MAX_COMPARED ? rankByCounting(vector) : rankByComparing(colours, vector);

    // A look-up past the end of a vector gives 0, and so does the first run's entry.
    const ofRank = v128.or(
      i8x16.swizzle(lowCosts, rank),
      i8x16.swizzle(highCosts, i8x16.shr_u(rank, 4)),
    );
    const cost = v128.andnot(ofRank, i8x16.eq(v128.load(vector), allGreen));
    const weight = v128.load16_splat(answers + answer * ANSWER_BYTES, 4);
    const low = i16x8.extend_low_i8x16_u(cost);
    const high = i16x8.extend_high_i8x16_u(cost);
    first = i32x4.add(first, i32x4.extmul_low_i16x8_u(low, weight));
    second = i32x4.add(second, i32x4.extmul_high_i16x8_u(low, weight));
    third = i32x4.add(third, i32x4.extmul_low_i16x8_u(high, weight));
    fourth = i32x4.add(fourth, i32x4.extmul_high_i16x8_u(high, weight));

    // This test costs as much as an answer does, so it is made on every fourth.
    if (answer % 4 !== 3) continue;
    const lowest = i32x4.min_u(i32x4.min_u(first, second), i32x4.min_u(third, fourth));
    const bound = i32x4.add(lowest, v128.load32_splat(bounds + answer * 4));
    if (!v128.any_true(i32x4.lt_u(bound, i32x4.splat(toBeat)))) return answer;
  }
  v128.store(scores, first);
  v128.store(scores, second, 16);
  v128.store(scores, third, 32);
  v128.store(scores, fourth, 48);
  return count;
}

/** Whether sixteen columns follow one another, as they usually do. Then one load reads them all. */
function areNeighbours(columns: usize): bool {
  let expected = i32x4.add(v128.load32_splat(columns), i32x4(0, 1, 2, 3));
  let differences = i32x4.splat(0);
  for (let at = 0; at < LANES * 4; at += 16) {
    differences = v128.or(differences, v128.xor(v128.load(columns + at), expected));
    expected = i32x4.add(expected, i32x4.splat(4));
  }
  return !v128.any_true(differences);
}

function gather(row: usize, columns: usize, vector: usize): void {
  for (let lane = 0; lane < LANES; lane++) {
    store<u8>(vector + lane, load<u8>(row + load<u32>(columns + lane * 4)));
  }
}

function rankByComparing(colours: usize, vector: usize): v128 {
  const own = v128.load(vector);
  let rank = i8x16.splat(0);
  // A lane that matches is -1, so taking it away counts it. Four at a time is quicker.
  let earlier = colours;
  for (; earlier + 4 * LANES <= vector; earlier += 4 * LANES) {
    const pair = i8x16.add(
      i8x16.eq(own, v128.load(earlier)),
      i8x16.eq(own, v128.load(earlier, 16)),
    );
    const next = i8x16.add(
      i8x16.eq(own, v128.load(earlier, 32)),
      i8x16.eq(own, v128.load(earlier, 48)),
    );
    rank = i8x16.sub(rank, i8x16.add(pair, next));
  }
  for (; earlier < vector; earlier += LANES) {
    rank = i8x16.sub(rank, i8x16.eq(own, v128.load(earlier)));
  }
  return rank;
}

/** Each lane has its own count of each colour, so no step has to wait for the one before. */
function rankByCounting(vector: usize): v128 {
  for (let lane = 0; lane < LANES; lane++) {
    const counter = counts + load<u8>(vector + lane) * LANES + lane;
    const rank: i32 = load<u8>(counter);
    store<u8>(ranks + lane, rank);
    store<u8>(counter, rank + i32(rank < TOP_RANK));
  }
  return v128.load(ranks);
}
