import type { Command } from "commander";
import { HandoverError, problemOf } from "../core/errors.ts";
import { EXIT, type ExitStatus } from "./exit-status.ts";
import { Terminal } from "./terminal.ts";

/** A command. After the terminal come its arguments, then its flags. */
export type Handler = (terminal: Terminal, ...args: never[]) => Promise<ExitStatus>;

/** `args` are the parser's: the arguments, the flags, the command. */
export async function invoke(load: () => Promise<{ default: Handler }>, args: unknown[]): Promise<void> {
  const terminal = new Terminal({ json: (args.at(-1) as Command).opts().json === true });
  try {
    const { default: handler } = await load();
    process.exitCode = await handler(terminal, ...(args as never[]));
  } catch (error) {
    terminal.fail(terminal.wasInterrupted ? INTERRUPTED : problemOf(error));
    const isUsage = error instanceof HandoverError && error.kind !== "service" && error.kind !== "budget";
    process.exitCode = isUsage ? EXIT.usage : EXIT.notDone;
  }
}

const INTERRUPTED = { code: "interrupted", problem: "Interrupted.", fix: "Run the command again." };
