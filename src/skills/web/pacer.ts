import { setTimeout as delay } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { parseRetryAfter } from "../../core/retry-after.ts";

const MINUTE_MS = 60_000;
/** Outlasts a limit by the minute. A task is better off going on than waiting longer. */
const LONGEST_WAIT_MS = 70_000;
const USUAL_PAUSE_MS = 5000;
const RETRIES = 2;

export type Clock = { now(): number; sleep(ms: number, signal: AbortSignal): Promise<void> };
const REAL_CLOCK: Clock = { now: Date.now, sleep: (ms, signal) => delay(ms, undefined, { signal }) };

type Answer = { status: number; headers: Record<string, string> };
type Turn = { perMinute?: number; signal: AbortSignal };

/** Keeps all of a process's requests to one service within its limits, and within the pauses that it asks for. */
export class Pacer {
  readonly #limit: LimitFunction;
  readonly #clock: Clock;
  /** When the requests that count against the rate started, or will. In order. */
  #starts: number[] = [];
  #pausedUntil = 0;

  constructor(atOnce: number, clock = REAL_CLOCK) {
    this.#limit = pLimit(atOnce);
    this.#clock = clock;
  }

  /** The service's answer, or null when its limit leaves no turn soon enough. */
  async send<Sent extends Answer>(request: () => Promise<Sent>, turn: Turn): Promise<Sent | null> {
    const deadline = this.#clock.now() + LONGEST_WAIT_MS;
    for (let retries = 0; retries <= RETRIES; retries++) {
      const start = this.#reserve(turn, deadline);
      if (start === null) return null;
      await this.#waitUntil(start, turn.signal);
      const answer = await this.#limit(async () => {
        // A pause may have begun while this request stood in line.
        if (this.#pausedUntil > deadline) return null;
        await this.#waitUntil(this.#pausedUntil, turn.signal);
        const sent = await request();
        return this.#pausesFor(sent) ? null : sent;
      });
      if (answer) return answer;
    }
    return null;
  }

  #reserve({ perMinute }: Turn, deadline: number): number | null {
    const now = this.#clock.now();
    this.#starts = this.#starts.filter((start) => start > now - MINUTE_MS);
    const oldest = perMinute ? this.#starts.at(-perMinute) : undefined;
    const start = Math.max(now, this.#pausedUntil, oldest === undefined ? 0 : oldest + MINUTE_MS);
    if (start > deadline) return null;
    if (perMinute) this.#starts.push(start);
    return start;
  }

  #pausesFor({ status, headers: { "retry-after": retryAfter } }: Answer): boolean {
    if (status !== 429 && !(status === 503 && retryAfter)) return false;
    const now = this.#clock.now();
    const pauseMs = parseRetryAfter(retryAfter, now) ?? USUAL_PAUSE_MS;
    this.#pausedUntil = Math.max(this.#pausedUntil, now + pauseMs);
    return true;
  }

  async #waitUntil(time: number, signal: AbortSignal): Promise<void> {
    const ms = time - this.#clock.now();
    if (ms > 0) await this.#clock.sleep(ms, signal).catch(() => {});
    signal.throwIfAborted();
  }
}
