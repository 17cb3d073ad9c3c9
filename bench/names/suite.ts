import { printShortJobs, printThreads } from './commands.ts';
import { printLibrary } from './library.ts';

export async function run(): Promise<void> {
  await printLibrary();
  await printShortJobs();
  await printThreads();
}
