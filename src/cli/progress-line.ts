let isShowing = false;

/** Replaces the line of progress on standard error, if that is a terminal. Empty text makes way for other output. */
export function showProgress(text: string): void {
  if ((text !== '' || isShowing) && process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  isShowing = text !== '';
}
