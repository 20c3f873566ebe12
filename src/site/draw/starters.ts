/** An answer that can paint every starter picture. */
export const SAMPLE_ANSWER = 'could';

export const STARTERS = {
  Blank: ['bbbbb', 'bbbbb', 'bbbbb', 'bbbbb', 'bbbbb', 'bbbbb'],
  Duck: ['ygbbb', 'bgbbg', 'bgggg', 'bgggb', 'bbbbb', 'ggggg'],
  Heart: ['bybyb', 'ybyby', 'ybbby', 'bybyb', 'bbybb', 'bbbbb'],
  Smile: ['bbbbb', 'bybyb', 'bbbbb', 'gbbbg', 'bgggb', 'bbbbb'],
  Tree: ['bbybb', 'bbgbb', 'bgggb', 'bgggb', 'bbybb', 'ggggg'],
  Flower: ['bbybb', 'bybyb', 'bbybb', 'bbgbb', 'bgggb', 'bbgbb'],
};
