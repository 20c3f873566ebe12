import type { Game } from '../../game/games';
import { isPressable } from '../../page/dom';
import { screenKeys } from '../../page/screen-keys';
import { asksForWordInField, wordField } from '../../page/word-field';
import { click, pressKey } from './input';

/** Key events, presses on the on-screen keys, and typing into a text field. */
const METHODS = ['keys', 'screen', 'field'] as const;

/** Gets keys to a page in whichever way it listens to. The caller says when a way has failed. */
export class Keyboard {
  static readonly METHOD_COUNT = METHODS.length;
  private method: (typeof METHODS)[number];
  private field: HTMLInputElement | undefined;
  private entersLost = 0;

  constructor(
    readonly document: Document,
    private readonly game: Game,
    hasTiles: boolean,
  ) {
    this.method = !hasTiles || asksForWordInField(document, game) ? 'field' : 'keys';
  }

  /** What a person can read in the text field, if the keys go there. */
  get fieldText(): string {
    const field = this.currentField();
    return field?.value && isPressable(field) ? field.value.toLowerCase() : '';
  }

  press(key: string): void {
    const { document, method } = this;
    if (!document.defaultView) return;
    const isEnterInDoubt = key === 'Enter' && this.entersLost > 0;
    const onScreen = method === 'screen' || isEnterInDoubt ? screenKeys(document, key) : [];
    const clicks = onScreen.map((element) => () => click(element));
    const send = () => pressKey(document, key, this.currentField());
    const ways = method === 'screen' ? [...clicks, send] : [send, ...clicks];
    ways[key === 'Enter' ? this.entersLost % ways.length : 0]!();
  }

  tryNextMethod(): void {
    this.method = METHODS[(METHODS.indexOf(this.method) + 1) % METHODS.length]!;
  }

  /** Some pages take letters from the real keyboard, and Enter only on screen. */
  tryNextEnter(): void {
    this.entersLost++;
  }

  private currentField(): HTMLInputElement | undefined {
    if (this.method !== 'field') return undefined;
    if (!this.field?.isConnected) this.field = wordField(this.document, this.game);
    return this.field;
  }
}
