// Colours sixteen guesses at a time against one answer. A comparison gives -1 in each lane where it
// holds, so adding comparisons counts downwards.
import { LANES } from './weigh';

/**
 * Writes the colour code of every guess against the answer `a0` to `a4`. `letters` is five rows of
 * `length` bytes: every guess's first letter, then every guess's second, and so on.
 */
export function fillRow(
  row: usize,
  length: i32,
  letters: usize,
  a0: i8,
  a1: i8,
  a2: i8,
  a3: i8,
  a4: i8,
): void {
  for (let at = 0; at < length; at += LANES) {
    const g0 = v128.load(letters + at);
    const g1 = v128.load(letters + length + at);
    const g2 = v128.load(letters + 2 * length + at);
    const g3 = v128.load(letters + 3 * length + at);
    const g4 = v128.load(letters + 4 * length + at);
    const green0 = i8x16.eq(g0, i8x16.splat(a0));
    const green1 = i8x16.eq(g1, i8x16.splat(a1));
    const green2 = i8x16.eq(g2, i8x16.splat(a2));
    const green3 = i8x16.eq(g3, i8x16.splat(a3));
    const green4 = i8x16.eq(g4, i8x16.splat(a4));

    // A green letter can neither be yellow nor make another one yellow. It becomes -1 in the guess
    // and 0 in the answer, where it then matches nothing.
    const u0 = v128.or(g0, green0);
    const u1 = v128.or(g1, green1);
    const u2 = v128.or(g2, green2);
    const u3 = v128.or(g3, green3);
    const u4 = v128.or(g4, green4);
    const s0 = v128.andnot(i8x16.splat(a0), green0);
    const s1 = v128.andnot(i8x16.splat(a1), green1);
    const s2 = v128.andnot(i8x16.splat(a2), green2);
    const s3 = v128.andnot(i8x16.splat(a3), green3);
    const s4 = v128.andnot(i8x16.splat(a4), green4);

    // A letter is yellow if the answer has more spare copies of it than the guess has before it.
    const yellow0 = i8x16.lt_s(inFour(u0, s1, s2, s3, s4), i8x16.splat(0));
    const yellow1 = i8x16.lt_s(inFour(u1, s0, s2, s3, s4), i8x16.eq(u1, u0));
    const yellow2 = i8x16.lt_s(inFour(u2, s0, s1, s3, s4), inTwo(u2, u0, u1));
    const before3 = i8x16.add(inTwo(u3, u0, u1), i8x16.eq(u3, u2));
    const yellow3 = i8x16.lt_s(inFour(u3, s0, s1, s2, s4), before3);
    const yellow4 = i8x16.lt_s(inFour(u4, s0, s1, s2, s3), inFour(u4, u0, u1, u2, u3));

    let code = digit(green0, yellow0, 1);
    code = i8x16.add(code, digit(green1, yellow1, 3));
    code = i8x16.add(code, digit(green2, yellow2, 9));
    code = i8x16.add(code, digit(green3, yellow3, 27));
    code = i8x16.add(code, digit(green4, yellow4, 81));
    v128.store(row + at, code);
  }
}

/** Minus the number of copies of a letter among two others. */
function inTwo(letter: v128, first: v128, second: v128): v128 {
  return i8x16.add(i8x16.eq(letter, first), i8x16.eq(letter, second));
}

function inFour(letter: v128, first: v128, second: v128, third: v128, fourth: v128): v128 {
  return i8x16.add(inTwo(letter, first, second), inTwo(letter, third, fourth));
}

/** One position's part of a code in base 3: its place value for a yellow, and twice that for a green. */
function digit(green: v128, yellow: v128, place: i32): v128 {
  return v128.or(
    v128.and(green, i8x16.splat(i8(2 * place))),
    v128.and(yellow, i8x16.splat(i8(place))),
  );
}
