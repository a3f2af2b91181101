import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { HandoverError } from "../core/errors.ts";
import { redact } from "../core/redact.ts";
import type { Settings } from "../core/settings.ts";
import { formatNumber, plural } from "../core/words.ts";
import { adjuster } from "./adjustments.ts";
import { CAUSES, type Cause } from "./causes.ts";
import { CallFailure } from "./failures.ts";
import { completeMetered } from "./metering.ts";
import type { ModelBinding, ModelTier, Reply } from "./models.ts";
import { forgetProfile, profileOf } from "./profile.ts";
import { ReplyReader } from "./reply-reader.ts";
import {
  type Call,
  type Completion,
  fitted,
  type StallTimeouts,
  stallTimeoutsOf,
  type Target,
  type TaskLimits,
  windowOf,
} from "./request.ts";
import type { ChatExtras } from "./wires/chat-extras.ts";

export type Timing = {
  backoffMs?: number;
  /** An endpoint that asks for a longer wait is given up on. */
  longestWaitMs?: number;
  stallTimeouts?: StallTimeouts;
};

const LONGEST_BACKOFF_STEPS = 64;
/** A server's own default for a reply's length is no shorter. Below it, something else ended the reply. */
const LEAST_DEFAULT_LIMIT = 1000;

/** Makes one task's calls: each is paid for, traced, and tried again for as long as that can help. */
export class Caller {
  readonly #settings: Settings;
  readonly #binding: ModelBinding;
  readonly #timing: Timing;
  readonly #session = randomUUID();
  readonly #limits = new Map<string, TaskLimits>();
  #forgottenPictures = 0;

  constructor(settings: Settings, binding: ModelBinding, timing: Timing) {
    this.#settings = settings;
    this.#binding = binding;
    this.#timing = timing;
  }

  async target(tier: ModelTier, signal = this.#binding.signal): Promise<Target> {
    const { endpoint, models } = this.#settings;
    const model = models[tier];
    if (!endpoint || !model) throw noModel(tier);
    const own = this.#limits.get(model) ?? { reasoningRound: 0 };
    this.#limits.set(model, own);
    return { endpoint, model, own, profile: await unlessAborted(profileOf(endpoint, model), signal) };
  }

  async window(tier: ModelTier): Promise<number> {
    return windowOf(await this.target(tier), this.#settings);
  }

  async call(call: Call): Promise<Reply & Pick<ChatExtras, "citations" | "searches">> {
    const signal = call.signal ? AbortSignal.any([this.#binding.signal, call.signal]) : this.#binding.signal;
    const target = await this.target(call.tier, signal);
    const failures = new Map<Cause, number>();
    const adjust = adjuster();
    let format = target.profile.refusesSchema ? undefined : call.format;
    for (;;) {
      const sent = await this.#prepare({ ...call, format }, target, signal);
      const reader = new ReplyReader(call.maxAnswerBytes);
      try {
        const reply = await completeMetered(sent, reader, this.#binding);
        const { citations, searches } = reader.extras;
        if (call.format && !format) target.profile.refusesSchema = true;
        if (!this.#metDefaultLimit(sent, reader)) return { ...reply, citations, searches };
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof CallFailure)) throw error;
        const times = (failures.get(error.reason) ?? 0) + 1;
        failures.set(error.reason, times);
        const change = adjust(error, sent, times);
        if (change) this.#trace(`${this.#explain(error, sent).problem} ${change}`);
        else if (format && mayRefuseSchema(error)) format = undefined;
        else await this.#waitOrGiveUp(error, times, sent);
      }
    }
  }

  async #prepare(call: Call, target: Target, signal: AbortSignal): Promise<Completion> {
    const request = await fitted(call, target, this.#settings);
    if (request.forgottenPictures > this.#forgottenPictures) {
      const message = `Left the oldest ${plural(request.forgottenPictures, "picture")} out of the conversation.`;
      this.#binding.trace({ kind: "note", message });
    }
    if (!call.needsEveryPicture) this.#forgottenPictures = request.forgottenPictures;
    return {
      ...request,
      session: this.#session,
      stallTimeouts: this.#timing.stallTimeouts ?? stallTimeoutsOf(target),
      signal,
    };
  }

  /** Some servers end a reply early unless they are given a limit. From then on they get one. */
  #metDefaultLimit({ maxOutputTokens, profile, window, promptTokens }: Completion, { finish, usage }: ReplyReader) {
    if (maxOutputTokens || finish?.unified !== "length") return false;
    profile.needsOutputLimit = true;
    const written = usage?.outputTokens.total ?? 0;
    if (written < LEAST_DEFAULT_LIMIT || written > (window - promptTokens) / 2) return false;
    this.#trace(
      `The server stopped at its own limit of ${formatNumber(written)} tokens. Asking again with a higher one.`,
    );
    return true;
  }

  /** Returns when the next try is due, or throws the error that the user will read. */
  async #waitOrGiveUp(failure: CallFailure, tries: number, sent: Completion): Promise<void> {
    const { backoffMs = 500, longestWaitMs = 5 * 60_000 } = this.#timing;
    const error = this.#explain(failure, sent);
    const backoff = backoffMs * Math.min(2 ** (tries - 1), LONGEST_BACKOFF_STEPS) * (0.75 + Math.random() / 2);
    const waitMs = Math.max(failure.retryAfterMs ?? 0, backoff);
    if (tries >= CAUSES[failure.reason].tries || waitMs > longestWaitMs) {
      // The user will now change the server or the plan, so what was found out about it no longer holds.
      if (error.kind === "setup" || failure.reason === "over-allowance") forgetProfile(sent.endpoint, sent.model);
      throw error;
    }
    this.#trace(`${error.problem} Trying again in ${Math.ceil(waitMs / 1000)} s.`);
    await sleep(waitMs, undefined, { signal: sent.signal }).catch(() => sent.signal.throwIfAborted());
  }

  #explain({ reason, message, fix }: CallFailure, { endpoint, model }: Completion): HandoverError {
    const { kind, words } = CAUSES[reason];
    // A gateway's query may hold a key.
    const { problem, ...advice } = words({
      endpoint: { ...endpoint, baseUrl: endpoint.baseUrl.replace(/\?.*/, "") },
      model,
    });
    const secrets = [...this.#settings.secrets, ...(endpoint.apiKey ? [endpoint.apiKey] : [])];
    return new HandoverError({
      code: reason,
      kind,
      problem: redact(`${problem} ${message}`.trim(), secrets),
      ...(fix ? { fix } : advice),
    });
  }

  #trace(message: string): void {
    this.#binding.trace({ kind: "model", message });
  }
}

function noModel(tier: ModelTier): HandoverError {
  return new HandoverError({
    code: "no-model",
    kind: "setup",
    problem: `No model is set for the ${tier} tier.`,
    fix: `Set HANDOVER_PROVIDER and HANDOVER_API_KEY, or HANDOVER_BASE_URL and HANDOVER_MODEL_${tier.toUpperCase()}.`,
    fixOnPage: "In Settings, choose a provider and enter its key, or name a model.",
  });
}

function mayRefuseSchema({ reason, body }: CallFailure): boolean {
  return reason === "request-refused" || /response_format|json_schema|grammar/i.test(body);
}

function unlessAborted<Value>(promise: Promise<Value>, shared: AbortSignal): Promise<Value> {
  // A signal of its own, because Node warns when many calls at once listen to the same one.
  const signal = AbortSignal.any([shared]);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
