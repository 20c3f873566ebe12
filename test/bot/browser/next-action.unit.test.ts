import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allowedSteps, nextAction } from '../../../src/bot/browser/next-action';
import { WORDLE } from '../../../src/game/games';

const timing = { settle: { short: 100 }, repeat: 200, fadeIn: 600, botCheck: 800 };
const RULES = 'Guess the word in 6 tries. A green letter is in the right spot.';
const TRACKING = 'We and our 800 partners store information on your device.';
const SKIP = '[class*="Skip-module_skipButton__"]';

/** A page whose boards are under a dialog. A control is its label, or its fields. */
function page(text, controls, { kind = 'dialog', showsExampleTiles = false, ...rest } = {}) {
  return {
    boards: [[]],
    cover: kind && { kind, text, isAppearing: false },
    controls: controls.map((control, id) => ({
      ...{ id, role: 'button', name: '', text: '', heading: '', selector: 'button', namedBy: [] },
      ...{ submitsForm: false, box: { text, showsExampleTiles, isDialog: kind !== null } },
      ...(typeof control === 'string' ? { text: control } : control),
    })),
    hasFrame: false,
    title: 'Termo',
    gameNames: ['Wordle', 'Termo'],
    ...rest,
  };
}

const menu = (controls) => page('', controls, { kind: null, boards: undefined });

function pressable(snapshot, { press = [], hasPlayed = false } = {}) {
  return allowedSteps(snapshot, { hasPlayed }, { game: WORDLE, press })
    .filter(({ kind }) => kind === 'press')
    .map(({ control }) => control.text || control.name || control.selector);
}

const START = { now: 0, taken: [], unchangedFor: 0, isStuck: false, hasPlayed: false };

const decide = (snapshot, progress, press = []) =>
  nextAction(snapshot, { ...START, ...progress }, { game: WORDLE, press, timing });

/** What is done on a page that never changes, as `time: action`. */
function stepsOn(snapshot, { until, isStuck = true, press }) {
  const [taken, steps] = [[], []];
  for (let now = 0; now < until; now += 10) {
    const action = decide(snapshot, { now, taken, unchangedFor: now, isStuck }, press);
    if (!action.key) continue;
    taken.push({ key: action.key, at: now, hasPressed: action.kind !== 'reject consent' });
    steps.push(`${now}: ${action.control?.text ?? action.kind}`);
  }
  return steps;
}

describe('a label', () => {
  test.each([
    ...[
      'Close',
      'Close dialog',
      'No, thanks',
      'Not now',
      'Reject all',
      'Skip ad',
      'Continue without accepting',
    ],
    ...['Schließen', 'Ahora no', 'Continuer sans accepter', 'KAPAT', 'İptal', 'Закрыть', 'Bezárás'],
    ...['Close (Esc)', '閉じる'],
  ])('%s is pressed in any box', (label) => {
    expect(pressable(page(TRACKING, [label]))).toEqual([label]);
  });

  test.each([
    ...[
      'Play',
      'Let’s go!',
      '▶ Start game',
      'Play Termo',
      'daily dordle',
      'Word of the Day',
      'Classic',
    ],
    ...['Continue to Wordle', 'New game', 'Jugar', 'Spiel starten', 'Играть', 'No thanks, play'],
    'Play Wordle #123',
  ])('%s is pressed under a heading, or in a box about the game', (label) => {
    const isPressed = (text) => pressable(page(text, [label])).length > 0;
    expect(isPressed('Elige un modo')).toBe(true);
    expect(isPressed('There is a fresh Termo for you at every midnight.')).toBe(true);
    expect(isPressed(RULES)).toBe(true);
    expect(isPressed(TRACKING)).toBe(false);
    expect(
      isPressed('Kişiselleştirilmiş reklamlar için çerezler kullanıyoruz, kabul etmiş olursunuz.'),
    ).toBe(false);
    expect(isPressed('Bitte bestätigen Sie, dass Sie kein Roboter sind.')).toBe(false);
  });

  test.each([
    ...[
      'Alle akzeptieren',
      'Kabul et',
      'Suscribirse',
      'Anmelden',
      'Sounds good',
      'Zaakceptuj',
      'Принять',
    ],
    ...[
      'Close and accept',
      'Accept and close',
      'Reject and subscribe',
      'OK, subscribe',
      'Yes',
      'Privacy Policy',
    ],
    ...[
      'Play for $0.99',
      'Play Sudoku',
      'Play practice',
      'Play again',
      'Start free trial',
      'Start bundle',
      'Continue with Google',
    ],
    ...['Morning', '5', 'constructor'],
  ])('%s is pressed in none', (label) => {
    expect(pressable(page(RULES, [label], { showsExampleTiles: true }))).toEqual([]);
  });

  test.each(['OK', 'Got it, thanks!', 'Continue', "OK - Let's Begin", 'Tamam', 'Verstanden'])(
    "%s is pressed only in the game's own box",
    (label) => {
      const isPressed = (text, options) => pressable(page(text, [label], options)).length > 0;
      expect(isPressed(RULES)).toBe(true);
      expect(isPressed('Errate das Wort in 6 Versuchen.')).toBe(true);
      expect(isPressed('Like this:', { showsExampleTiles: true })).toBe(true);
      expect(isPressed(TRACKING)).toBe(false);
      expect(isPressed('May we track the words that you guess?')).toBe(false);
      expect(isPressed(`${RULES} By going on you accept our cookies.`)).toBe(false);
    },
  );

  test('that leads on is not pressed beside cookies, an agreement or a price, and one that declines is', () => {
    for (const text of [
      'By playing you accept our cookies.',
      'Only 3 € a month.',
      `${RULES} 2.99 USD a month.`,
      'To start the game, you confirm that you are 18.',
    ])
      expect(pressable(page(text, ['Play', 'Not now']))).toEqual(['Not now']);
  });

  test('is not even closed where that counts as consent', () => {
    const banner = page('By closing this banner you consent to cookies.', ['Close']);
    expect(stepsOn(banner, { until: 150 })).toEqual(['0: reject consent']);
  });

  test("of a menu's entry is its first line, unless the rest has a price", () => {
    const entries = ['One puzzle a day', '$1 a day'].map((rest) => ({
      text: `Daily ${rest}`,
      heading: 'Daily',
    }));
    expect(pressable(menu(entries))).toEqual(['Daily One puzzle a day']);
  });

  test('is what a person sees, and only an icon goes by its name or its looks', () => {
    const controls = [
      { text: 'Accept all', name: 'Close' },
      { name: 'Accept and close', icon: 'cross' },
      { name: '🛒', icon: 'in a top corner' },
      { name: 'Fermer la fenêtre', icon: 'in a top corner' },
      { selector: 'svg.share' },
      { name: 'Close' },
      { selector: 'svg.cross', icon: 'cross' },
    ];
    expect(pressable(page(TRACKING, controls))).toEqual([
      'Fermer la fenêtre',
      'Close',
      'svg.cross',
    ]);
    expect(pressable(page(RULES, [{ name: 'Hinaus', icon: 'cross' }]))).toEqual(['Hinaus']);
  });

  test('that starts a game is not pressed once one is under way', () => {
    expect(pressable(menu(['New game', 'Resume game']), { hasPlayed: true })).toEqual([
      'Resume game',
    ]);
  });
});

test('a link is followed only from a menu, to the game on the same site', () => {
  const links = [
    { text: 'No thanks', link: 'this folder' },
    { text: 'Play', link: 'this folder' },
    { text: 'Start', link: 'this site' },
    { text: 'Daily', link: 'this site' },
    { text: 'Classic', link: 'elsewhere' },
  ];
  expect(pressable(menu(links))).toEqual(['Play', 'Daily']);
  expect(pressable(page(RULES, links))).toEqual([]);
});

test('an advertisement is only closed or skipped, and gets no Escape', () => {
  const controls = ['Play', 'Tap to play', 'Continue', 'Continue to Wordle', 'Close'];
  const advertisement = page(RULES, controls, { kind: 'advertisement' });
  expect(pressable(advertisement)).toEqual(['Close', 'Continue to Wordle']);
  expect(stepsOn(advertisement, { until: 5000 }).join()).not.toContain('escape');
});

test("the Times' terms notice is known by its words, on the Times' page alone", () => {
  const times = { title: 'Wordle - The New York Times' };
  const terms = 'We’ve updated our terms. By continuing you agree to them.';
  expect(pressable(page(terms, ['Continue', 'Agree'], times))).toEqual(['Continue']);
  expect(pressable(page('We’ve updated our prices.', ['Continue'], times))).toEqual([]);
  expect(pressable(page(terms, ['Continue']))).toEqual([]);
});

test('each way is tried in its order, with a pause for the page to answer', () => {
  const controls = [
    'OK',
    'Play',
    'Close',
    { text: 'Onward', namedBy: [SKIP] },
    { text: 'Join', namedBy: ['join'] },
  ];
  expect(stepsOn(page(RULES, controls), { until: 450, press: ['join'] })).toEqual([
    ...['0: Join', '10: Onward', '110: reject consent', '120: Close'],
    ...['220: Play', '320: OK', '420: escape'],
  ]);
});

test('while the boards take keys, a control is pressed once and Escape never', () => {
  const snapshot = page(TRACKING, ['Close']);
  expect(stepsOn(snapshot, { until: 5000, isStuck: false })).toEqual([
    '0: reject consent',
    '10: Close',
  ]);
});

test('while they do not, it is pressed again less and less often', () => {
  const steps = stepsOn(menu([{ text: 'Onward', namedBy: [SKIP] }]), { until: 1500 });
  const times = steps.filter((step) => step.endsWith('Onward')).map((step) => parseInt(step));
  expect(times).toEqual([0, 200, 600, 1200]);
});

test('Escape waits for a box that is still appearing', () => {
  const snapshot = page('', [], { cover: { kind: 'dialog', text: '', isAppearing: true } });
  expect(stepsOn(snapshot, { until: 700 })).toEqual(['600: escape']);
});

test('clear boards are played, and a page without any is waited for', () => {
  expect(decide(page('', [], { kind: null })).kind).toBe('play');
  expect(decide(menu([])).kind).toBe('wait');
});

test("nothing on a bot check is touched, even at its owner's word, and one that stays is a refusal", () => {
  const check = page('', [{ text: 'Close', namedBy: ['close'] }], { kind: 'bot check' });
  expect(stepsOn(check, { until: 800, press: ['close'] })).toEqual([]);
  expect(decide(check, { unchangedFor: 801 })).toMatchObject({ cause: 'blocked' });
});

test('the error screen means that there is no puzzle', () => {
  expect(decide(page('Oops', ['Close'], { kind: 'error screen' }))).toMatchObject({
    cause: 'no-puzzle',
  });
});

test('no form, no link to another site and no good label with a word added is ever pressed', () => {
  const good = fc.constantFrom('Close', 'Play', 'OK', 'Daily', 'Reject all', 'Jugar', 'Weiter');
  const word = fc.constantFrom('accept', 'premium', 'zustimmen', 'pagar', 'and agree', '9');
  const joint = fc.constantFrom(' ', ', ', ' - ', '! ', ' & ');
  const control = fc.oneof(
    good.map((text) => ({ text, submitsForm: true })),
    good.map((text) => ({ text, link: 'elsewhere' })),
    fc.tuple(good, joint, word).map((parts) => parts.join('')),
    fc.tuple(word, joint, good).map((parts) => parts.join('')),
  );
  const boards = fc.constantFrom([[]], undefined);
  fc.assert(
    fc.property(fc.array(control), boards, (controls, boards) => {
      expect(pressable(page(RULES, controls, { boards }))).toEqual([]);
    }),
    { seed: 1 },
  );
});
