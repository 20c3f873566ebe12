import { Failure } from '../shared/failure';
import type { Timing } from '../shared/protocol';

const GLANCE = 15;

/** Looks again and again until `look` finds something, or gives nothing when the time is up. */
export async function watch<Found>(
  look: () => Found | false | undefined,
  milliseconds: number,
): Promise<Found | undefined> {
  const end = Date.now() + milliseconds;
  for (;;) {
    const isLastLook = Date.now() >= end;
    const found = look();
    if (found || isLastLook) return found || undefined;
    await yieldToPage();
  }
}

/** Lets the page's own timers and queued work run. */
export function yieldToPage(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, GLANCE));
}

/** Gives, each time that it is called, how long the value passed has stayed the same. */
export function stillness(): (value: string) => number {
  let last: string | undefined;
  let since = 0;
  return (value) => {
    if (value !== last) [last, since] = [value, Date.now()];
    return Date.now() - since;
  };
}

/** Ends an attempt that is getting nowhere. */
export class Patience {
  private lastProgress = Date.now();

  constructor(
    readonly timing: Timing,
    public giveUpAt: number,
  ) {}

  renew(): void {
    this.lastProgress = Date.now();
  }

  /** Waits until `look` finds something. `complaint` says what it means if nothing comes. */
  async until<Found>(complaint: string, look: () => Found | false | undefined): Promise<Found> {
    const found = await watch(() => {
      const deadline = Math.min(this.giveUpAt, this.lastProgress + this.timing.patience);
      if (Date.now() > deadline) throw new Failure('page-changed', complaint);
      return look();
    }, Infinity);
    return found!;
  }
}
