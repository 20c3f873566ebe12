import { existsSync } from 'node:fs';
import { loadLexicon } from '../../files/wordlists';
import { isWin, type Row } from '../../game/colours';
import { WORDLE } from '../../game/games';
import { InputError } from '../../common/errors';
import { hardModeRule } from '../../game/hard-mode';
import { alreadyWon } from '../../record/day-text';
import { pastAnswersFile, readPastAnswers } from '../../past-answers/store';
import { readResults } from '../../record/results';
import { Scorebook } from '../../record/scorebook';
import type { PastAnswer } from '../../solver/prior';
import { chooseGuess, MOST_SPELLINGS, type Choice } from '../../solver/choose-guess';
import { Failure } from '../shared/failure';
import type { Narrator } from './narrator';
import type { Opening, Reply } from '../shared/protocol';
import type { Settings } from './settings';

const choices = new Map<string, Choice>();

/** Choices are remembered, so that the first can be worked out before the page is there. */
const chooseOnce: typeof chooseGuess = (options, situation) => {
  const key = JSON.stringify([{ ...options, lexicon: null }, situation]);
  if (!choices.has(key)) choices.set(key, chooseGuess(options, situation));
  return choices.get(key)!;
};

/** What one run knows of one day's puzzle, over all its attempts. */
export class DayInPlay {
  readonly scorebook: Scorebook;
  private readonly history: readonly PastAnswer[];
  /** Words refused in this run. Only those that the page named as unknown go on record. */
  private readonly refused = new Map<string, NonNullable<Reply['refusal']>>();
  private rows: readonly Row[] = [];
  private script: readonly string[];
  private hard: boolean;
  private isStrangePage = false;

  constructor(
    readonly date: string,
    private readonly settings: Settings,
    private readonly narrator: Narrator,
  ) {
    this.scorebook = this.openScorebook();
    this.history = this.readHistory();
    this.script = settings.script;
    this.hard = settings.hard;
  }

  openBoard({ rows, hard }: Opening): void {
    const { outcome, attempts } = this.scorebook.day;
    // Only the picture is still missing. The winning board is typed again, and nothing is counted.
    if (outcome === 'won') this.script = attempts.at(-1)!.rows.map((row) => row.guess);
    else this.scorebook.openBoard(rows);
    if (this.settings.hard && !hard) {
      this.narrator.warn("The page's hard mode could not be switched on. The bot obeys it anyway.");
    }
    this.hard = hard || this.settings.hard;
    this.rows = [];
    this.see(rows);
  }

  /** The next word to type, or nothing when the game is won or its picture painted. */
  nextWord(): string | undefined {
    const { rows, script, date, history, hard } = this;
    if (isWin(rows.at(-1))) return undefined;
    if (script.length > 0) return this.scriptedWord();
    if (rows.length >= WORDLE.turns) throw new Failure('lost', 'six rows did not find the answer');

    const lexicon = loadLexicon();
    const { strategy, opener, seed } = this.settings;
    const choice = chooseOnce(
      { lexicon, history, date, strategy: strategy as 'best', hard, opener, seed },
      {
        rows,
        earlierRows: this.scorebook.earlierRows,
        rejected: [...(this.scorebook.day.rejected ?? []), ...this.refused.keys()],
        spellingsTried: [...this.refused.keys()].filter((word) => !lexicon.words.includes(word))
          .length,
        isStrangePage: this.isStrangePage,
      },
    );
    this.narrator.turn(choice);
    if (choice.word) return choice.word;
    const why = `the answer is not in the word bank, nor among up to ${MOST_SPELLINGS} likely spellings`;
    throw new Failure('lost', why, true);
  }

  hear({ word, rows, refusal, isRecognised }: Reply): void {
    this.isStrangePage = !isRecognised;
    if (refusal) {
      this.narrator.refusal(word, refusal);
      this.refused.set(word, refusal);
      // A page in hard mode may not say so, but it shows in which words it refuses.
      const isIllegal = hardModeRule(rows)(word) !== undefined;
      this.hard ||= refusal === 'hard mode' || (refusal === 'silence' && isIllegal);
    }
    this.see(rows);
  }

  private scriptedWord(): string | undefined {
    const word = this.script[this.rows.length];
    if (!word || !this.refused.has(word)) return word;
    throw new Failure('page-changed', 'the page refused a word of the picture', true);
  }

  private see(rows: readonly Row[]): void {
    const unseen = rows.slice(this.rows.length);
    this.rows = rows;
    if (this.scorebook.day.outcome !== 'won') {
      const { strategy, repository } = this.settings;
      const unknown = [...this.refused]
        .filter(([, why]) => why === 'unknown word')
        .map(([word]) => word);
      const rejected = [...new Set([...(this.scorebook.day.rejected ?? []), ...unknown])];
      this.scorebook.note(rows, {
        strategy,
        hard: this.hard,
        ...(rejected.length > 0 && { rejected }),
        ...(repository && { repository }),
      });
    }
    for (const row of unseen) this.narrator.row(row);
  }

  private openScorebook(): Scorebook {
    const { practiceFolder, repository } = this.settings;
    const { out, live } = this.settings.games[0]!;
    const { days, problems } = readResults(out);
    for (const problem of problems) this.narrator.warn(problem);
    if (!live) return new Scorebook(out, this.date, false);

    const begun = days.find((day) => day.date === this.date);
    if (begun?.outcome !== 'won') return new Scorebook(out, this.date, true, begun);
    this.narrator.warn(`${alreadyWon(begun, repository)} This game goes to .practice/.`);
    return new Scorebook(practiceFolder, this.date, false);
  }

  private readHistory(): PastAnswer[] {
    const file = [this.settings.out, this.settings.home].map(pastAnswersFile).find(existsSync);
    try {
      return file ? readPastAnswers(file) : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.narrator.warn(`Playing without past answers. ${error.message}`);
      return [];
    }
  }
}
