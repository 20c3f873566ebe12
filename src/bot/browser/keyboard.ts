import { capitals, normalised } from '../../game/letters';
import { holds, isPressable } from '../../page/dom';
import { lettersIn } from '../../page/draft';
import { screenKeys } from '../../page/screen-keys';
import { coversOn } from '../../page/snapshot';
import { asksForWordInField, wordField } from '../../page/word-field';
import type { GamePage } from './game-page';
import { click, pressKey } from './input';

/** Key events, presses on the on-screen keys, and typing into a text field. */
const METHODS = ['keys', 'screen', 'field'] as const;

/** Gets keys to a page in whichever way it listens to. The caller says when a way has failed. */
export class Keyboard {
  static readonly METHOD_COUNT = METHODS.length;
  private method: (typeof METHODS)[number];
  private field: HTMLInputElement | undefined;
  /** For each key, how many ways of pressing it have been given up. */
  private readonly waysLost = new Map<string, number>();

  constructor(
    readonly document: Document,
    private readonly page: GamePage,
    hasTiles: boolean,
  ) {
    const needsField = hasTiles ? asksForWordInField(document, page.game) : !page.draft;
    this.method = needsField ? 'field' : 'keys';
  }

  /** What a person can read in the draft or the text field, if the keys go there. */
  get unsentText(): string {
    const { draft, game } = this.page;
    if (draft) return lettersIn(draft, game);
    const field = this.currentField();
    return field?.value && isPressable(field) ? normalised(field.value, game) : '';
  }

  press(key: string): void {
    const { document, method } = this;
    if (!document.defaultView) return;
    const lost = this.waysLost.get(key) ?? 0;
    const onScreen = method === 'screen' || lost > 0 ? this.screenKeys(key) : [];
    const clicks = onScreen.map((element) => () => click(element));
    const send = (text: string) => () => pressKey(document, text, this.currentField());
    const ways = method === 'screen' ? [...clicks, send(key)] : [send(key), ...clicks];
    // A page that makes capitals by English rules turns a Turkish i into the other letter.
    if (key.length === 1) ways.push(send(capitals(key, this.page.game)));
    ways[lost % ways.length]!();
  }

  tryNextMethod(): void {
    this.method = METHODS[(METHODS.indexOf(this.method) + 1) % METHODS.length]!;
  }

  /** Some pages take most keys from the real keyboard, and Enter or an accented letter only on screen. */
  tryNextWayFor(key: string): void {
    this.waysLost.set(key, (this.waysLost.get(key) ?? 0) + 1);
  }

  /** A dialog's own "Submit" or "Go" is no key. */
  private screenKeys(key: string): HTMLElement[] {
    const { page } = this;
    const keys = screenKeys(this.document, key, page.game);
    const covers = key.length > 1 ? coversOn(page.with(page.view())).covers : [];
    return keys.filter((each) => !covers.some((cover) => holds(cover, each)));
  }

  private currentField(): HTMLInputElement | undefined {
    if (this.method !== 'field') return undefined;
    if (!this.field?.isConnected) this.field = wordField(this.document, this.page.game);
    return this.field;
  }
}
