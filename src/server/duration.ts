const SECONDS_IN: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };
const PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/gy;

/** The seconds in text such as `20s`, `15m` or `1h30m`, or undefined when it is no duration. A bare `0` is one. */
export function parseDuration(text: string): number | undefined {
  const lower = text.toLowerCase();
  if (lower === '0') return 0;
  if (lower === '' || lower.replace(PART, '') !== '') return undefined;
  return [...lower.matchAll(PART)].reduce((sum, [, amount, unit]) => sum + Number(amount) * SECONDS_IN[unit], 0);
}
