// Installs the packages of a folder (default: this one) unless they are newer than its lock file,
// so that `npm start` works on a fresh clone and stays quick afterwards.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const changedAt = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --no-audit --no-fund', { cwd: folder, stdio: 'inherit' });
}
