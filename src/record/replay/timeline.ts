// A looping animation in CSS alone. Whatever does not animate shows how it ends.

/** How an element can look. Each gives both properties, so that any one can turn into any other. */
export const STATES = {
  shown: 'opacity:1;transform:none',
  faded: 'opacity:.16;transform:none',
  hidden: 'opacity:0;transform:none',
  edgeOn: 'opacity:0;transform:scaleY(0)',
} as const;

export type State = keyof typeof STATES;

/** From this time on, in milliseconds, an element turns into this state. */
export type Change = readonly [at: number, state: State];

/** How long a change takes, in milliseconds. */
export const TRANSITION = 180;
/** The loop starts this long before its end, so that its first frame shows the end too. */
const LEAD_IN = 1800;

export class Timeline {
  private readonly names = new Map<string, string>();
  private readonly rules: string[] = [];

  /** Each `stagger` more of an element's `lag` puts all its changes off by that much. */
  constructor(
    private readonly length: number,
    private readonly stagger: number,
    private readonly maxLag: number,
  ) {}

  /** The classes for an element that starts in one state and then changes, `lag` steps late. */
  classes(first: State, changes: readonly Change[], lag = 0): string {
    const key = JSON.stringify([first, changes]);
    if (!this.names.has(key)) {
      const name = `k${this.names.size}`;
      this.names.set(key, name);
      this.rules.push(this.rulesFor(name, first, changes));
    }
    return `a ${this.names.get(key)}${lag > 0 ? ` d${lag}` : ''}`;
  }

  get styles(): string[] {
    const { length, stagger } = this;
    const delay = (lag: number) => `${LEAD_IN - length + lag * stagger}ms`;
    const lags = Array.from({ length: this.maxLag }, (_, index) => index + 1);
    return [
      `.a{animation:${length}ms linear ${delay(0)} infinite;transform-box:fill-box;transform-origin:center}`,
      ...lags.map((lag) => `.d${lag}{animation-delay:${delay(lag)}}`),
      ...this.rules,
      '@media(prefers-reduced-motion:reduce){.a{animation:none}}',
    ];
  }

  private rulesFor(name: string, first: State, changes: readonly Change[]): string {
    const times = new Map<State, number[]>([[first, [0, this.length]]]);
    const hold = (state: State, at: number) => times.set(state, [...(times.get(state) ?? []), at]);
    let last = first;
    for (const [at, state] of changes) {
      hold(last, at);
      hold(state, at + TRANSITION);
      last = state;
    }
    hold(last, this.length - TRANSITION);
    const percent = (at: number) => `${Math.round((10_000 * at) / this.length) / 100}%`;
    const frames = [...times].map(
      ([state, each]) => `${each.map(percent).join()}{${STATES[state]}}`,
    );
    const [opacity] = STATES[last].split(';');
    return `.${name}{${opacity};animation-name:${name}}@keyframes ${name}{${frames.join('')}}`;
  }
}
