/** In milliseconds, between two looks at the page. */
const POLL_INTERVAL = 15;

/** Looks again and again until `look` finds something, or returns undefined when the time is up. */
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
  return new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
}

/** Returns a function that says, at each call, for how long the value passed has stayed the same. */
export function changeTimer(): (value: unknown) => number {
  let last: string | undefined;
  let since = 0;
  return (value) => {
    const text = JSON.stringify(value);
    if (text !== last) [last, since] = [text, Date.now()];
    return Date.now() - since;
  };
}

/** The end of one step: when nothing has happened for too long, or the time from Node is used up. */
export class Deadline {
  private readonly end: number;
  private lastProgress = Date.now();

  constructor(
    timeLeft: number,
    private readonly stall: number,
  ) {
    this.end = Date.now() + timeLeft;
  }

  noteProgress(): void {
    this.lastProgress = Date.now();
  }

  get hasPassed(): boolean {
    return Date.now() > Math.min(this.end, this.lastProgress + this.stall);
  }
}
