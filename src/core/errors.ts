import { z } from "zod";
import { describeFaults, type Fault, FaultSchema, validate } from "./faults.ts";

export const ProblemSchema = z.object({
  code: z.string(),
  problem: z.string(),
  fix: z.string(),
  /** The same advice for someone on the page, where `fix` names a command, a variable or a route. */
  fixOnPage: z.string().optional(),
  /** For input that was refused: what `problem` says, field by field. */
  faults: z.array(FaultSchema).optional(),
});
/** What happened, with the real values, and what to do about it. */
export type Problem = z.infer<typeof ProblemSchema>;

export type Advice = Pick<Problem, "fix" | "fixOnPage">;

/** Whose move it is. The server turns this into a status, and the command line into an exit code. */
export type ErrorKind = "input" | "too-large" | "not-found" | "conflict" | "forbidden" | "setup" | "service" | "budget";

export class HandoverError extends Error implements Problem {
  override readonly name = "HandoverError";
  readonly code: string;
  readonly problem: string;
  readonly fix: string;
  readonly fixOnPage: string | undefined;
  readonly faults: Fault[] | undefined;
  readonly kind: ErrorKind;

  constructor({
    code,
    problem,
    fix,
    fixOnPage,
    faults,
    kind = "input",
    cause,
  }: Problem & { kind?: ErrorKind; cause?: unknown }) {
    super(problem, { cause });
    this.code = code;
    this.problem = problem;
    this.fix = fix;
    this.fixOnPage = fixOnPage;
    this.faults = faults;
    this.kind = kind;
  }
}

/** For text that leads up to advice or follows it, so that the page's wording is not lost on the way. */
export function joinAdvice(...parts: (string | Advice)[]): Advice {
  const all = parts.map((part) => (typeof part === "string" ? { fix: part } : part));
  const fix = all.map((part) => part.fix).join(" ");
  const fixOnPage = all.map((part) => part.fixOnPage ?? part.fix).join(" ");
  return fixOnPage === fix ? { fix } : { fix, fixOnPage };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** As the file system, SQLite and PostgreSQL say it. */
const NO_ROOM = ["ENOSPC", "EDQUOT", "SQLITE_FULL", "53100"];

/** The error in Handover's words, where it has any. Every write can meet a full disk, so that is recognised here. */
export function knownError(error: unknown): HandoverError | null {
  if (error instanceof HandoverError) return error;
  if (!(error instanceof Error && "code" in error && NO_ROOM.includes(String(error.code)))) return null;
  return new HandoverError({
    code: "disk-full",
    kind: "setup",
    problem: `The disk is full (${error.message}).`,
    fix: "Free some space, then try again or resume the project. Finished tasks are kept.",
    cause: error,
  });
}

export function problemOf(error: unknown): Problem {
  const known = knownError(error);
  if (known) {
    const { code, problem, fix, fixOnPage, faults } = known;
    return { code, problem, fix, ...(fixOnPage && { fixOnPage }), ...(faults && { faults }) };
  }
  return {
    code: "unexpected",
    problem: messageOf(error),
    fix: "Try again. If it happens again, run `handover doctor` and report this message.",
    fixOnPage: "Try again. If it happens again, test your set-up in Settings and report this message.",
  };
}

/** Call first in any `catch` that carries on: a stop, a spent budget or a full disk must end the work, not become a finding. */
export function rethrowIfHalted(error: unknown, signal: AbortSignal): void {
  signal.throwIfAborted();
  const known = knownError(error);
  if (known?.kind === "budget" || known?.code === "disk-full") throw known;
}

/** Parses what a user supplied, naming each wrong field. `subject` starts the sentence: "The contract". */
export function parseInput<T>(schema: z.ZodType<T>, value: unknown, subject: string, advice: string | Advice): T {
  const result = validate(schema, value);
  if (!result.faults) return result.value;
  throw new HandoverError({
    code: "invalid-input",
    problem: `${subject} is not valid: ${describeFaults(result.faults)}.`,
    faults: result.faults,
    ...(typeof advice === "string" ? { fix: advice } : advice),
  });
}
