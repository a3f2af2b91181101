/** Every string of an operation as a file can hold it, so that what is told is what is written. */
export function withPlainText<T>(operation: T): T {
  return JSON.parse(JSON.stringify(operation), (_key, value: unknown) =>
    typeof value === "string" ? plainText(value) : value,
  );
}

function plainText(text: string): string {
  return text
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\t\n\x20-\ud7ff\ue000-\ufffb\ufffd\u{10000}-\u{10ffff}]/gu, "");
}
