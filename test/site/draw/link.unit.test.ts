import { describe, expect, test } from 'vitest';
import { draw } from '../../../src/analysis/draw';
import { loadLexicon } from '../../../src/files/package-files';
import { SAMPLE_ANSWER, STARTERS } from '../../../src/site/draw/link';
import * as drawing from '../../../src/site/draw/link';

const lexicon = loadLexicon();

describe('the drawing board', () => {
  test.each(Object.entries(STARTERS))('the %s starter can be painted', (_name, picture) => {
    const rows = draw(picture, { lexicon, answer: SAMPLE_ANSWER });
    expect(rows.filter((row) => row.word === null)).toEqual([]);
  });

  test('a link that was cut short keeps its whole rows', () => {
    const { drawing: kept, problem } = drawing.readLink('?picture=ggbgg,ybbby,gg');
    expect(kept.picture.slice(0, 3)).toEqual(['ggbgg', 'ybbby', 'bbbbb']);
    expect(problem).toMatch(/five colours/);
  });

  test('a short picture is filled up with grey, and a tall one gets a message', () => {
    expect(drawing.readLink('?picture=ggbgg').drawing.picture).toEqual([
      'ggbgg',
      ...STARTERS.Blank.slice(1),
    ]);
    expect(drawing.readLink(`?picture=${'bbbbb,'.repeat(7)}`).problem).toMatch(/not 7/);
  });
});
