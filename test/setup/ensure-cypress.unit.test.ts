import { expect, test } from 'vitest';
import { blamesSystem } from '../../src/setup/ensure-cypress';

test.each([
  ['Your system is missing the dependency: Xvfb', true],
  ['Cypress: error while loading shared libraries: libnss3.so: cannot open', true],
  ['Cypress: error while loading shared libraries: libffmpeg.so: cannot open', false],
  ['Cypress executable not found at: /cache/14.5.4/Cypress/Cypress', false],
])('whether "%s" calls for system packages', (output, isSystem) => {
  expect(blamesSystem(output)).toBe(isSystem);
});
