/** The wait in milliseconds that a Retry-After header asks for, as seconds or as a date. Undefined if it is neither. */
export function parseRetryAfter(header: string | undefined, now = Date.now()): number | undefined {
  if (!header?.trim()) return undefined;
  const seconds = Number(header);
  const ms = Number.isNaN(seconds) ? Math.max(0, Date.parse(header) - now) : seconds * 1000;
  return ms >= 0 ? ms : undefined;
}
