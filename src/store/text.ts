/** SQLite cuts text at a NUL, and PostgreSQL refuses it. */
export function withoutNul(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}
