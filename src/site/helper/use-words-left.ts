import { useState } from 'preact/hooks';
import type { Question } from '../worker/jobs';
import { useJob } from '../worker/use-job';

const FIRST_SHOWN = 12;
const GROWTH = 5;

export type WordsLeftJob = ReturnType<typeof useWordsLeft>;

/** The likeliest words of each board. Asking for more lasts until the clues change. */
export function useWordsLeft({ settings, clues }: Question) {
  const key = JSON.stringify(clues);
  const [asked, setAsked] = useState<{ key: string; most: number }>();
  const most = asked?.key === key ? asked.most : FIRST_SHOWN;
  const job = useJob('wordsLeft', { settings, clues, most });
  return { ...job, showMore: () => setAsked({ key, most: most * GROWTH }) };
}
