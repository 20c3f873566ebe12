import type { Guess, Press, Report } from '../bot/shared/protocol';
import { guessesOf } from '../game/boards';
import type { Game } from '../game/games';
import { capitals } from '../game/letters';
import { turnSquares } from '../game/share';

/** Writes the game into Cypress's command log: a line a step, with a snapshot before and after. */
export class CommandLog {
  private lastPress: Cypress.Log | undefined;

  /** `prepare` is called before each snapshot. */
  constructor(
    private readonly game: Game,
    private readonly showsLetters: boolean,
    private readonly prepare: () => void,
  ) {}

  /** The line ends with the next one, by when the page has answered. */
  press({ name, reason }: Press, element: Element | undefined): void {
    this.endPress();
    this.lastPress = this.begin('press', `${asCode(name)}, because ${reason}`, element);
  }

  /** Returns a function that ends the line with what came of the guess. */
  guess({ word, basis }: Pick<Guess, 'word' | 'basis'>): (report: Report) => void {
    this.endPress();
    const letters = this.showsLetters
      ? `**${capitals(word, this.game).replace(/[*_`\\[<&~]/gu, '\\$&')}**`
      : '';
    const line = this.begin('guess', letters);
    return (report) => {
      this.endPress();
      const message = [letters, resultOf(report, this.game), basis.replace(/\/\S+/g, asCode)]
        .join(' ')
        .trim();
      this.end(line.set({ message }));
    };
  }

  endPress(): void {
    if (this.lastPress) this.end(this.lastPress);
    this.lastPress = undefined;
  }

  private begin(name: string, message: string, element?: Element): Cypress.Log {
    this.prepare();
    const highlighted = element && { $el: Cypress.$(element as HTMLElement) };
    return Cypress.log({ name, message, type: 'parent', autoEnd: false, ...highlighted }).snapshot(
      'before',
    );
  }

  private end(line: Cypress.Log): void {
    this.prepare();
    line.snapshot('after').end();
  }
}

function resultOf(report: Report, game: Game): string {
  if (report.kind !== 'reply')
    return report.kind === 'opening' ? '(the page reloaded)' : '(failed)';
  if (report.refusal) return `(refused: ${report.refusal})`;
  return turnSquares(report.boards, guessesOf(report.boards).length - 1, game);
}

/** The log is Markdown, and a pattern is full of its marks. */
function asCode(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}
