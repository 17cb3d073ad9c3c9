// Installs the packages of a folder (default: this one) unless they are newer than its lock file,
// so that `npm start` works on a fresh clone and stays quick afterwards.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const changedAt = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing packages…');
  // The level is given because npm hands the silence of `npm run -s` down to this call, errors included.
  const command = 'npm ci --include=dev --no-audit --no-fund --loglevel=error';
  process.exitCode = spawnSync(command, { cwd: folder, stdio: 'inherit', shell: true }).status ?? 1;
}
