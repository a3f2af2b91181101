/** Shorter values are stand-ins such as "none", and hiding them would garble ordinary words. */
const SHORTEST_SECRET = 6;

export function redact(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length)
    .reduce((redacted, secret) => redacted.replaceAll(secret, "[redacted]"), text);
}
