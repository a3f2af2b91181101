import { redact } from "./redact.ts";

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const REPEAT_AFTER_MS = 60_000;
const KINDS_OF_LINE_KEPT = 1000;
/** These differ between two lines about the same failure. */
const INCIDENTAL = new Set(["time", "reqId", "stack"]);

type Write = (line: string) => void;

/** The way out for a process's log: it takes JSON lines, removes secrets, and holds back repeats. */
export class LogOutput {
  readonly level: LogLevel;
  readonly #secrets = new Set<string>();
  readonly #written = new Map<string, { at: number; repeats: number }>();
  #write: Write;

  constructor(level: LogLevel, write: Write) {
    this.level = level;
    this.#write = write;
  }

  /** For good, since work that began with a key may fail after the key was replaced. */
  conceal(secrets: string[]): void {
    for (const secret of secrets) this.#secrets.add(secret);
  }

  /** Sends lines elsewhere until the function that it returns is called. */
  divert(write: Write): () => void {
    const usual = this.#write;
    this.#write = write;
    return () => {
      this.#write = usual;
    };
  }

  write(line: string): void {
    const secrets = [...this.#secrets];
    const entry = JSON.parse(line, (_, value) => (typeof value === "string" ? redact(value, secrets) : value));
    const kind = JSON.stringify(entry, (name, value) => (INCIDENTAL.has(name) ? undefined : value));
    const last = this.#written.get(kind);
    if (last && Date.now() - last.at < REPEAT_AFTER_MS) {
      last.repeats += 1;
      return;
    }
    if (this.#written.size >= KINDS_OF_LINE_KEPT) this.#written.clear();
    this.#written.set(kind, { at: Date.now(), repeats: 0 });
    this.#write(`${JSON.stringify({ ...entry, repeats: last?.repeats || undefined })}\n`);
  }
}
