// The action runs this as a step of its own, so that it can save Cypress's cache before the game.
import { ensureCypress } from './ensure-cypress';
import { SetupError } from './setup-error';

try {
  ensureCypress(console.error);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
