// The search's hot loops, in AssemblyScript. `npm run kernel` compiles them to WebAssembly.
// Guesses go through sixteen at a time, one in each lane of a vector.
// `src/solver/search/kernel.ts` owns the memory.
//
// `shortlist` finds the guesses that crowd a set of answers least. A guess splits the set into
// groups by colours. An answer's rank is the number of earlier answers in its group, and a guess's
// score is the sum over the answers of weight × cost of rank. An answer that turns all green costs
// nothing.
export { fillRow } from './colours';

const LANES = 16;
const ALL_GREEN: u8 = 242;
const TOP_RANK = 255;
/** An answer is the address of its row of colours, a byte a guess, and then its weight. */
const ANSWER_BYTES = 8;
/** Up to this many answers, comparing each with all before it is quicker than counting. */
const MOST_COMPARED = 160;

const COUNTS_BYTES = 256 * LANES;
const counts = memory.data(COUNTS_BYTES, LANES);
const ranks = memory.data(LANES, LANES);
const scores = memory.data(4 * LANES, LANES);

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
  const floors = scratch + count * LANES;
  writeFloors(answers, count, load<u8>(costs), floors);
  memory.fill(best, 0xff, width * 8);
  let work: f64 = 0;
  for (let done = 0; done < guessCount; done += LANES) {
    const columns = guesses + done * 4;
    const toBeat = load<u32>(best + (width - 1) * 8, 4);
    const weighed = weigh(answers, count, columns, costs, scratch, floors, toBeat);
    if (weighed === count) keepLowest(columns, min(LANES, guessCount - done), best, width);
    work += f64(weighed + 2) * (count <= MOST_COMPARED ? 4 + f64(weighed) / 6 : 16);
  }
  return work;
}

/**
 * For each answer, the least that the answers after it can add to a score. Each costs at least as
 * much as the first of a group, except that one of them, at best the heaviest, may be all green.
 */
function writeFloors(answers: usize, count: i32, leastCost: u32, floors: usize): void {
  let total: u32 = 0;
  let heaviest: u32 = 0;
  for (let answer = count - 1; answer >= 0; answer--) {
    store<u32>(floors + answer * 4, (total - heaviest) * leastCost);
    const weight = load<u32>(answers + answer * ANSWER_BYTES, 4);
    total += weight;
    heaviest = max(heaviest, weight);
  }
}

/**
 * Writes sixteen guesses' scores to `scores`, and returns how many answers it took in. It stops
 * early once none of the guesses can score below `toBeat`, which is what usually happens.
 *
 * `costs` is two vectors: the costs of ranks 0 to 15, then one for each run of sixteen ranks.
 */
function weigh(
  answers: usize,
  count: i32,
  columns: usize,
  costs: usize,
  colours: usize,
  floors: usize,
  toBeat: u32,
): i32 {
  const lowCosts = v128.load(costs);
  const highCosts = v128.load(costs, LANES);
  const allGreen = i8x16.splat(ALL_GREEN);
  const firstColumn = load<u32>(columns);
  const isRun = areNeighbours(columns);
  if (count > MOST_COMPARED) memory.fill(counts, 0, COUNTS_BYTES);
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let answer = 0; answer < count; answer++) {
    const row = load<u32>(answers + answer * ANSWER_BYTES);
    const vector = colours + answer * LANES;
    if (isRun) v128.store(vector, v128.load(row + firstColumn));
    else gather(row, columns, vector);
    const rank = count > MOST_COMPARED ? rankByCounting(vector) : rankByComparing(colours, vector);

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

    const lowest = i32x4.min_u(i32x4.min_u(first, second), i32x4.min_u(third, fourth));
    const floor = i32x4.add(lowest, v128.load32_splat(floors + answer * 4));
    if (!v128.any_true(i32x4.lt_u(floor, i32x4.splat(toBeat)))) return answer;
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
  // A lane that matches is -1, so taking it away counts it.
  for (let earlier = colours; earlier < vector; earlier += LANES) {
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
