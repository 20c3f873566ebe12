import { seededRandom } from '../../src/common/random';
import { OBSTACLES, THEMES, type Obstacle } from '../../src/practice/scenario';
import { expectHonestWin, rehearse, warmUp } from '../e2e/helpers/rehearse';

const GAMES = 100;
/** These have their one moment, and cannot be put off until some key. */
const FIXED: Obstacle[] = ['welcome', 'hangingScript', 'loginPrompt'];

/** Each obstacle is on in half the games: on time, late, or in the middle of the play. */
function scenarioOf(game: number) {
  const random = seededRandom(`soak ${game}`);
  const upTo = (most: number) => Math.floor(random() * most);
  const cueOf = (obstacle: Obstacle) => ({
    delay: random() < 0.5 ? 0 : upTo(1500),
    afterKeys: random() < 0.5 || FIXED.includes(obstacle) ? 0 : upTo(18),
  });
  const date = new Date(Date.UTC(2026, 0, game, 12)).toISOString().slice(0, 10);
  return {
    date,
    answer: undefined,
    obstacles: Object.fromEntries(
      OBSTACLES.filter(() => random() < 0.5).map((each) => [each, cueOf(each)]),
    ),
    theme: THEMES[upTo(THEMES.length)],
    pace: 0.05 + random() / 4,
    messageTime: 500 + upTo(5000),
    stutter: random() < 0.1 ? 50 + upTo(150) : 0,
  };
}

describe('with seeded random obstacles and delays', { tags: '@soak' }, () => {
  before(warmUp);

  for (let game = 1; game <= GAMES; game++) {
    rehearse(`it wins game ${game} on its first board`, scenarioOf(game), (run) =>
      expectHonestWin(run, run.taken.at(-1)),
    );
  }
});
