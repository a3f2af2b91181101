import { HandoverError } from "../core/errors.ts";
import type { Limits } from "../core/spend.ts";
import { plural } from "../core/words.ts";
import type { ToolCall } from "../model/models.ts";
import { SAME_CALL_AGAIN, stepsLeft } from "./prompts.ts";
import type { SkillResult } from "./skill.ts";

const SAME_FAILURES_IN_A_ROW = 3;
/** Higher, because a test that fails the same way between honest attempts is ordinary work. */
const SAME_FAILURES_IN_ALL = 6;
const SAME_CALLS_BEFORE_AN_ANSWER = 3;
const WARNING_STEPS = 3;

/** Ends a task that takes too many steps, too long, or goes round in circles. It counts over all of an agent's asks. */
export class Limiter {
  readonly #limits: Limits;
  #steps = 0;
  #spentMs = 0;
  #cutOffsInARow = 0;
  #last = { outcome: "", times: 0 };
  readonly #failures = new Map<string, number>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Runs `work` under a signal that also fires when the task's time is up. */
  async timed<Value>(stop: AbortSignal, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const { minutesPerTask } = this.#limits;
    const clock = new AbortController();
    const timeUp = () => clock.abort(limitReached("time-limit", plural(minutesPerTask, "minute")));
    const started = performance.now();
    this.#last = { outcome: "", times: 0 };
    const timer = setTimeout(timeUp, Math.min(minutesPerTask * 60_000 - this.#spentMs, 2 ** 31 - 1));
    try {
      return await work(AbortSignal.any([stop, clock.signal]));
    } finally {
      clearTimeout(timer);
      this.#spentMs += performance.now() - started;
    }
  }

  step(): void {
    if (++this.#steps > this.#limits.stepsPerTask) {
      throw limitReached("step-limit", plural(this.#limits.stepsPerTask, "step"));
    }
  }

  /** A small model that has finished often repeats its last call instead of saying so. */
  get stuck(): boolean {
    return this.#last.times >= SAME_CALLS_BEFORE_AN_ANSWER;
  }

  cutOff(): void {
    if (++this.#cutOffsInARow < SAME_FAILURES_IN_A_ROW) return;
    throw new HandoverError({
      code: "reply-cut-off",
      kind: "service",
      problem: `The model's reply was cut off at its length limit ${this.#cutOffsInARow} times in a row.`,
      fix: "Its files are kept. Give the model a larger context window, or choose another, then resume the project.",
    });
  }

  /** Notes a call's result, and returns what the model should be warned of. */
  record(call: ToolCall, { text, summary, failed }: SkillResult): string[] {
    this.#cutOffsInARow = 0;
    const outcome = JSON.stringify([call.name, call.arguments, text]);
    this.#last = { outcome, times: this.#last.outcome === outcome ? this.#last.times + 1 : 1 };
    if (failed) {
      const times = (this.#failures.get(outcome) ?? 0) + 1;
      this.#failures.set(outcome, times);
      if (this.#last.times >= SAME_FAILURES_IN_A_ROW || times >= SAME_FAILURES_IN_ALL) throw repeated(times, summary);
    }
    const left = this.#limits.stepsPerTask - this.#steps;
    return [...(this.#last.times > 1 ? [SAME_CALL_AGAIN] : []), ...(left === WARNING_STEPS ? [stepsLeft(left)] : [])];
  }
}

function limitReached(code: string, limit: string): HandoverError {
  return new HandoverError({
    code,
    kind: "service",
    problem: `The task was not finished within its limit of ${limit}.`,
    fix: "Its files are kept. Resume the project to go on, or raise the limit in Settings.",
  });
}

function repeated(times: number, summary: string): HandoverError {
  return new HandoverError({
    code: "repeated-failure",
    kind: "service",
    problem: `The agent made the same failing call ${times} times. ${summary}`,
    fix: "Its files are kept. Resume the project to try again, or choose a stronger model.",
  });
}
