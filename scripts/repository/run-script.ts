import { summarise } from '../../src/bot/node/narrator';
import { messageOf } from '../../src/common/errors';

/** Runs the step that the first argument names. What it returns or throws is its one message. */
export function runScript(steps: Record<string, (args: string[]) => string>): void {
  const [name = '', ...args] = process.argv.slice(2);
  let message: string;
  try {
    if (!Object.hasOwn(steps, name))
      throw new Error(`Name a step: ${Object.keys(steps).join(' or ')}.`);
    message = steps[name]!(args);
  } catch (error) {
    message = messageOf(error);
    process.exitCode = 1;
  }
  console.log(message);
  summarise(process.env.GITHUB_STEP_SUMMARY, [message]);
}
