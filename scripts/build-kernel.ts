// Compiles `assembly/kernel.ts` into `src/solver/search/kernel-binary.ts`, or into the file given.
// The binary is kept as source code so that Node and a web worker both load it with a plain import.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packageRoot } from '../src/files/package-files';

const COMPILER = 'node_modules/assemblyscript/bin/asc.js';
const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert'];

function compile(source: string): Buffer {
  const folder = mkdtempSync(path.join(tmpdir(), 'fivegreen-kernel-'));
  const binary = path.join(folder, 'kernel.wasm');
  try {
    execFileSync(process.execPath, [COMPILER, source, ...OPTIONS, '--outFile', binary], {
      cwd: packageRoot,
      stdio: 'inherit',
    });
    return readFileSync(binary);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

writeFileSync(
  process.argv[2] ?? path.join(packageRoot, 'src/solver/search/kernel-binary.ts'),
  [
    '// Made from assembly/kernel.ts by `npm run kernel`. Do not edit.',
    'export const KERNEL_BASE64 =',
    `  '${compile('assembly/kernel.ts').toString('base64')}';`,
    '',
  ].join('\n'),
);
