import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { JSONObject } from "@ai-sdk/provider";
import { HandoverError } from "../core/errors.ts";
import { redact } from "../core/redact.ts";
import type { Settings } from "../core/settings.ts";
import { formatNumber, plural } from "../core/words.ts";
import type { Completion, Patience } from "./completion.ts";
import { CAUSES, CallFailure, explain, windowStatedIn } from "./failures.ts";
import type { Conversation, ModelBinding, ModelTier, Reply, SearchHit, Usage } from "./models.ts";
import { type Endpoint, forgetProfile, type Profile, profileOf } from "./profile.ts";
import { ReplyReader } from "./reply-reader.ts";
import { tokensOf, tokensOfMessages } from "./tokens.ts";

export type Timing = { backoffMs?: number; patience?: Patience };

export type Call = Conversation & Pick<Completion, "format"> & { extras?: JSONObject };

type Target = { endpoint: Endpoint; model: string; profile: Profile };

/** Where nothing tells the window. An endpoint with less says so by refusing, and is believed from then on. */
export const ASSUMED_WINDOW = 64_000;
const USUAL_REPLY_TOKENS = 2000;
const MAX_REPLY_TOKENS = 32_000;
const LONGEST_RETRY_WAIT_MS = 5 * 60_000;

/** Makes one task's calls: each is paid for, traced, and tried again for as long as that can help. */
export class Caller {
  readonly #settings: Settings;
  readonly #binding: ModelBinding;
  readonly #timing: Timing;
  readonly #session = randomUUID();

  constructor(settings: Settings, binding: ModelBinding, timing: Timing) {
    this.#settings = settings;
    this.#binding = binding;
    this.#timing = timing;
  }

  async target(tier: ModelTier, signal?: AbortSignal): Promise<Target> {
    const { endpoint, models } = this.#settings;
    const model = models[tier];
    if (endpoint && model)
      return {
        endpoint,
        model,
        profile: await unlessAborted(profileOf(endpoint, model), signal ?? this.#binding.signal),
      };
    throw new HandoverError({
      code: "no-model",
      kind: "setup",
      problem: `No model is set for the ${tier} tier.`,
      fix: `Set OPENROUTER_API_KEY, or HANDOVER_BASE_URL and HANDOVER_MODEL_${tier.toUpperCase()}.`,
    });
  }

  windowOf({ window, provenWindow = Number.POSITIVE_INFINITY }: Profile): number {
    return Math.min(this.#settings.contextTokens ?? window ?? ASSUMED_WINDOW, provenWindow);
  }

  async call(call: Call): Promise<Reply & { citations: SearchHit[] }> {
    const signal = call.signal ? AbortSignal.any([this.#binding.signal, call.signal]) : this.#binding.signal;
    const target = await this.target(call.tier, signal);
    let format = target.profile.refusesSchema ? undefined : call.format;
    for (let tries = 1; ; tries++) {
      const completion = this.#prepare({ ...call, format }, target, signal);
      try {
        const reply = await this.#metered(completion);
        if (call.format && !format) target.profile.refusesSchema = true;
        return reply;
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof CallFailure)) throw error;
        if (format && mayRefuseSchema(error)) format = undefined;
        else if (!target.profile.refusesUsage && /stream_options/.test(error.body)) target.profile.refusesUsage = true;
        else await this.#recover(error, tries, completion);
      }
    }
  }

  #prepare(call: Call, target: Target, signal: AbortSignal): Completion {
    const { endpoint, model, profile } = target;
    const window = this.windowOf(profile);
    const request = { ...call, messages: call.messages(window) };
    const hosted = endpoint.provider === "openrouter";
    const room = Math.max(1000, window - promptTokensOf(request));
    const openRouter = {
      max_tokens: Math.min(room, profile.maxOutput ?? MAX_REPLY_TOKENS, MAX_REPLY_TOKENS),
      session_id: this.#session,
      // Only Anthropic needs the marker. It charges for the write, which pays off only when a conversation goes on.
      ...(model.includes("anthropic/") && call.tools.length > 0 && { cache_control: { type: "ephemeral" } }),
      plugins: [{ id: "context-compression", enabled: false }],
    };
    const patience = { firstMs: hosted ? 180_000 : 600_000, betweenMs: profile.ollama ? 900_000 : 120_000 };
    // Ollama does not stop at the end of its window: it forgets the start, and writes on.
    const extras = { ...(hosted && openRouter), ...(profile.ollama && { max_tokens: room }), ...call.extras };
    return { ...request, ...target, window, extras, patience: this.#timing.patience ?? patience, signal };
  }

  async #metered(completion: Completion) {
    const { complete } = await import("./completion.ts");
    const { profile, signal } = completion;
    signal.throwIfAborted();
    const input = promptTokensOf(completion);
    const output = Math.max(USUAL_REPLY_TOKENS, profile.longestReply);
    const usd = costOf(profile, input, output) ?? profile.dearestCall ?? null;
    const reservation = await this.#binding.meter.reserve({ tokens: input + output, usd });
    const reader = new ReplyReader(completion.maxAnswerBytes);
    const started = performance.now();
    try {
      const reply = await complete(completion, reader);
      this.#traceReply(usageOf(reader, completion), reply, performance.now() - started);
      return { ...reply, citations: reader.citations };
    } finally {
      const usage = usageOf(reader, completion);
      learnFrom(usage, profile);
      await reservation.settle(usage);
    }
  }

  #traceReply({ model, inputTokens, outputTokens, usd }: Usage, { cutOff }: Reply, ms: number): void {
    const spent = `${plural(inputTokens, "token")} in, ${formatNumber(outputTokens)} out`;
    const outcome = `${cutOff ? "was cut off after" : "answered in"} ${(ms / 1000).toFixed(1)} s`;
    const message = `${model} ${outcome}: ${spent}${usd ? `, $${usd.toFixed(4)}` : ""}.`;
    this.#binding.trace({ kind: "model", message });
  }

  /** Returns when the next try is due, or throws the error that the user will read. */
  async #recover(failure: CallFailure, tries: number, completion: Completion): Promise<void> {
    const { model, endpoint, profile, signal } = completion;
    const { code, kind, fix, problem: said } = explain(failure, { model, baseUrl: endpoint.baseUrl });
    const problem = redact(said, [...this.#settings.secrets, ...(endpoint.apiKey ? [endpoint.apiKey] : [])]);
    const backoff = (this.#timing.backoffMs ?? 500) * 2 ** (tries - 1) * (0.75 + Math.random() / 2);
    const waitMs = failure.retryAfterMs ?? backoff;
    if (tries >= CAUSES[failure.reason].tries || waitMs > LONGEST_RETRY_WAIT_MS) {
      // The user will now change the server, so what was found out about it no longer holds.
      if (kind === "setup") forgetProfile(endpoint, model);
      throw new HandoverError({ code, kind, problem, fix });
    }
    if (failure.reason === "context-overflow") {
      profile.provenWindow = Math.min(this.windowOf(profile), windowAfter(failure, completion));
      const message = `${problem} Fitting it to ${plural(profile.provenWindow, "token")}.`;
      return this.#binding.trace({ kind: "model", message });
    }
    this.#binding.trace({ kind: "model", message: `${problem} Trying again in ${Math.ceil(waitMs / 1000)} s.` });
    await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}

function promptTokensOf({ system, tools, messages }: Pick<Completion, "system" | "tools" | "messages">): number {
  return tokensOf(system + JSON.stringify(tools)) + tokensOfMessages(messages);
}

function costOf({ price }: Profile, input: number, output: number): number | null {
  return price ? input * price.input + output * price.output : null;
}

/** What the endpoint reported, or else an estimate. A request that was refused outright cost nothing. */
function usageOf({ model, usage, written }: ReplyReader, completion: Completion): Usage {
  const inputTokens = usage.prompt_tokens ?? (written ? promptTokensOf(completion) : 0);
  const outputTokens = usage.completion_tokens ?? tokensOf(written);
  const usd = typeof usage.cost === "number" ? usage.cost : costOf(completion.profile, inputTokens, outputTokens);
  return { model: model ?? completion.model, inputTokens, outputTokens, usd };
}

/** So that the next reservation is near the truth, also where the endpoint bills without listing prices. */
function learnFrom({ outputTokens, usd }: Usage, profile: Profile): void {
  profile.longestReply = Math.max(profile.longestReply, outputTokens);
  if (usd !== null) profile.dearestCall = Math.max(profile.dearestCall ?? 0, usd);
}

function mayRefuseSchema({ reason, body }: CallFailure): boolean {
  return reason === "request-refused" || /response_format|json_schema|grammar/i.test(body);
}

/** A prompt that was already fitted to the stated window holds more tokens than were estimated, so aim lower. */
function windowAfter(failure: CallFailure, completion: Completion): number {
  const stated = windowStatedIn(failure);
  if (stated && stated < completion.window) return stated;
  return Math.max(1024, Math.floor(Math.min(completion.window * 0.8, promptTokensOf(completion))));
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
