import { register as registerGrep } from '@cypress/grep';
import './commands';

registerGrep();
