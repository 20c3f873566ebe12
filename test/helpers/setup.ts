import fc from 'fast-check';
import { GIT_SETTINGS, isolateEnvironment } from './environment';

fc.configureGlobal({ seed: 2015 });
isolateEnvironment();
Object.assign(process.env, GIT_SETTINGS);
