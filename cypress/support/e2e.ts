import { register as registerGrep } from '@cypress/grep';

registerGrep();
