import fc from 'fast-check';
import { isolateEnvironment } from './environment';

fc.configureGlobal({ seed: 2015 });
isolateEnvironment();
