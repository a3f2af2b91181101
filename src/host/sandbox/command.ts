import type { Grants } from "../../core/requests.ts";
import type { Approve } from "../../core/signal.ts";

export type Limits = { seconds: number; memoryBytes: number; processes: number; outputBytes: number };

export const DEFAULT_COMMAND_LIMITS: Limits = {
  seconds: 180,
  memoryBytes: 3 * 1024 ** 3,
  processes: 256,
  outputBytes: 8 * 1024 ** 2,
};

/** A folder that appears read-only at another place. Without a sandbox it is copied there. */
export type Attachment = {
  from: string;
  at: string;
  /** Folders within it, such as caches, that are writable and thrown away afterwards. They must exist. */
  scratch?: string[];
};

/** Folders keep their paths inside the sandbox, so a command reads the same with and without one. */
export type Command = {
  /** A program and its arguments, or a line for the shell. `node` is the Node that runs Handover. */
  run: readonly [string, ...string[]] | string;
  /** How the command is named to the user, where that differs from `run`. */
  label?: string;
  /** The folder that it may write. */
  folder: string;
  /** Where it starts, if not in `folder`. */
  cwd?: string;
  alsoWritable?: string[];
  readable?: string[];
  attachments?: Attachment[];
  env?: Record<string, string>;
  /** Secrets become variables and are redacted from the output. Hosts can be reached from Node programs. */
  grants?: Grants;
  limits?: Partial<Limits>;
};

/** `approve` is asked only where there is no sandbox. */
export type Caller = { approve: Approve; signal: AbortSignal };

export type Outcome = {
  /** Null when it was ended from outside. */
  exitCode: number | null;
  /** The limit that ended it. */
  exceeded: keyof Limits | null;
  /** Completes "The command …": "exited with code 1". */
  ending: string;
  /** The end of what it printed on both streams, without colours or secrets. */
  output: string;
  milliseconds: number;
};

/** Where a server can be reached, in the form that `http.request` takes. */
export type Address = { socketPath: string } | { host: string; port: number };

export type Running = {
  output(): string;
  ended: Promise<Outcome>;
  /** Ends it with all its children. */
  stop(): Promise<Outcome>;
};

export type RunningServer = Running & {
  /** Resolves once it accepts connections on `PORT`, or to null if it ends or takes too long first. */
  listening: Promise<Address | null>;
};

export function labelOf({ run, label }: Command): string {
  return label ?? (typeof run === "string" ? run : run.join(" "));
}
