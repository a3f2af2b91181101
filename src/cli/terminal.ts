import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";
import type { Problem } from "../core/errors.ts";
import { EXIT } from "./exit-status.ts";
import { printable, printableJson } from "./printable.ts";
import { problemLines } from "./views/style.ts";

/** How long a command may take to wind down after Ctrl-C. Its work has stopped by then; this ends a hung clean-up. */
const GRACE_MS = 5000;
const WIDEST = 110;

/** Turns data into lines. The data has been made printable. */
export type View<Data> = (data: Data) => string[];

/** Where a command speaks and listens. */
export class Terminal {
  readonly json: boolean;
  /** For everything but a JSON result. */
  readonly stream: NodeJS.WriteStream;
  /** Whether lines can be redrawn. */
  readonly live: boolean;
  /** Whether someone is there to answer. */
  readonly attended: boolean;
  readonly #interruption = new AbortController();
  #listening = false;

  constructor({ json }: { json: boolean }) {
    this.json = json;
    this.stream = json ? process.stderr : process.stdout;
    this.live = this.stream.isTTY === true && process.env.TERM !== "dumb";
    this.attended = this.live && process.stdin.isTTY === true && !process.env.CI;
    // A reader that has seen enough, such as `head`, or a window that was closed must not crash a run.
    for (const stream of [process.stdout, process.stderr]) {
      stream.on("error", (error: NodeJS.ErrnoException) => {
        if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
      });
    }
  }

  /** Aborts on Ctrl-C. Until a command asks for this, Ctrl-C simply ends the process. */
  interruption(): AbortSignal {
    if (!this.#listening) for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => this.#interrupt());
    this.#listening = true;
    return this.#interruption.signal;
  }

  /** Holds the process open until Ctrl-C. */
  async untilInterrupted(): Promise<void> {
    const open = setInterval(() => {}, 60_000);
    await once(this.interruption(), "abort");
    clearInterval(open);
  }

  #interrupt(): void {
    this.#interruption.abort();
    setTimeout(() => process.exit(EXIT.notDone), GRACE_MS).unref();
  }

  get wasInterrupted(): boolean {
    return this.#interruption.signal.aborted;
  }

  say<Data>(data: Data, view: View<Data>): void {
    this.#write(this.stream, view(printable(data)));
  }

  /** The command's one answer. */
  result<Data>(data: Data, view: View<Data>): void {
    if (this.json) process.stdout.write(`${printableJson(data)}\n`);
    else this.say(data, view);
  }

  warn<Data>(data: Data, view: View<Data>): void {
    this.#write(process.stderr, view(printable(data)));
  }

  fail(problem: Problem): void {
    this.warn(problem, problemLines);
    if (this.json) this.result(problem, problemLines);
  }

  /** The index of the option that was chosen, or null when `signal` or Ctrl-C ended the question. */
  async choose(question: string, options: string[], signal?: AbortSignal): Promise<number | null> {
    const { select } = await import("@clack/prompts");
    const ended = AbortSignal.any([this.interruption(), ...(signal ? [signal] : [])]);
    const choice = await select({
      message: printable(question),
      options: printable(options).map((label, value) => ({ label, value })),
      output: this.stream,
      signal: ended,
    });
    this.stream.write("\n");
    if (typeof choice === "number") return choice;
    // A prompt reads raw keys, so Ctrl-C arrives as its cancellation and not as a signal.
    if (!ended.aborted) this.#interrupt();
    return null;
  }

  /** Lines as the stream should get them: coloured only where colours show, wrapped only on a terminal. */
  render(lines: string[], stream = this.stream): string {
    const width = Math.min(stream.columns || WIDEST, WIDEST);
    const text = (stream.isTTY ? lines.map((line) => wrapIndented(line, width)) : lines).join("\n");
    return stream.isTTY && stream.hasColors() ? text : stripVTControlCharacters(text);
  }

  #write(stream: NodeJS.WriteStream, lines: string[]): void {
    if (lines.length > 0) stream.write(`${this.render(lines, stream)}\n`);
  }
}

/** What runs over continues under the line's first word, past any status mark or label. */
function wrapIndented(line: string, width: number): string {
  const indent = /^ *([^\p{L}\p{N}\s] |(error|fix): )?/u.exec(stripVTControlCharacters(line))?.[0].length ?? 0;
  const [first, ...rest] = wrapAnsi(line, Math.max(20, width - indent), { trim: false }).split("\n");
  return [first, ...rest.map((part) => " ".repeat(indent) + part.trimStart())].join("\n");
}
