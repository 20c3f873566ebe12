import { quote } from '../../common/wording';
import { takeSnapshot, type Page } from '../../page/snapshot';
import type { Failure } from '../shared/failure';
import type { Press } from '../shared/protocol';
import { click, pressKey } from './input';
import { labelOf, nextAction, REASONS, type Progress, type Rules, type Step } from './next-action';
import { changeTimer } from './waiting';

/** What only Cypress can do for the bot. */
export interface Driver {
  /** Called just before a press, or just after one of autoconsent's. */
  onPress(press: Press, element?: Element): void;
  /** Has autoconsent reject what the page asks for. Gives the name of each thing that it pressed. */
  rejectConsent(): Promise<string[]>;
}

/** How far the boards are from taking keys: not at all, by one key, or by many. */
export type KeyboardState = 'none' | 'missed a key' | 'takes no keys';

/** Carries out what `nextAction` decides, and remembers what it has done. */
export class Dismisser {
  /** Whether a word has been sent. */
  hasPlayed = false;
  private readonly taken: Progress['taken'][number][] = [];
  private readonly unchangedFor = changeTimer();
  private isRejecting = false;

  /** `onProgress` is called when something is pressed for the first time. */
  constructor(
    private readonly timing: Rules['timing'],
    private readonly driver: Driver,
    private readonly onProgress: () => void,
  ) {}

  /** Takes one step towards the boards, and says whether the way is clear. */
  step(page: Page, keyboardState: KeyboardState): boolean | Failure {
    if (this.isRejecting) return false;
    const { snapshot, elements } = takeSnapshot(page, keyboardState === 'takes no keys');
    const progress = {
      now: Date.now(),
      taken: this.taken,
      unchangedFor: this.unchangedFor([snapshot.cover?.kind, snapshot.controls.map(labelOf)]),
      isStuck: keyboardState !== 'none',
      hasPlayed: this.hasPlayed,
    };
    const action = nextAction(snapshot, progress, { ...page, timing: this.timing });
    if (action.kind === 'failure') return action;
    if (action.kind === 'press') {
      this.remember(action, true);
      this.press(elements.get(action.control.id)!, labelOf(action.control), REASONS[action.why]);
    } else if (action.kind === 'escape') {
      this.remember(action, true);
      this.driver.onPress({ name: 'Escape', reason: REASONS.escape, at: Date.now() });
      for (const document of page.documents) pressKey(document, 'Escape');
    } else if (action.kind === 'reject consent') {
      void this.rejectConsent(action);
    }
    return action.kind === 'play';
  }

  press(element: Element, label: string, reason: string): void {
    this.driver.onPress({ name: quote(label), reason, at: Date.now() }, element);
    click(element);
  }

  private async rejectConsent(step: Step): Promise<void> {
    this.isRejecting = true;
    const names = await this.driver.rejectConsent();
    for (const name of names)
      this.driver.onPress({ name, reason: REASONS.consent, at: Date.now() });
    this.remember(step, names.length > 0);
    this.isRejecting = false;
  }

  private remember({ key }: Step, hasPressed: boolean): void {
    if (hasPressed && !this.taken.some((each) => each.key === key)) this.onProgress();
    this.taken.push({ key, at: Date.now(), hasPressed });
  }
}
