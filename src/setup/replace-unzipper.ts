// Loaded into Cypress's installer before it starts. Where there is no `unzip` program, which is
// always on Windows, the installer unpacks with yauzl 2. On Node 24.16 and later that stops half-way
// and still reports success. An `overrides` entry would not reach those who install this package,
// so the installer is handed our yauzl 3 here, in place of its own.
import { createRequire } from 'node:module';
import yauzl from 'yauzl';
import { LAUNCHER } from './cypress-launcher';

const extractor = createRequire(LAUNCHER).resolve('extract-zip');
Object.assign(createRequire(extractor)('yauzl'), yauzl);
