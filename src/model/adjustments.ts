import { plural } from "../core/words.ts";
import type { Cause } from "./causes.ts";
import type { CallFailure } from "./failures.ts";
import { countPictures } from "./pictures.ts";
import type { Profile } from "./profile.ts";
import type { Completion } from "./request.ts";

/** Changes how the model is asked from now on, and says how. Undefined when that cannot help. */
type Adjustment = (failure: CallFailure, sent: Completion, times: number) => string | undefined;

const SMALLEST_WINDOW = 1024;
/** A shorter limit would cut off a model that reasons before it has begun to answer. */
const SHORTEST_REPLY = 2000;

const DIALECTS: [words: RegExp, learnt: Partial<Profile>, told: string][] = [
  [/stream_options/, { refusesUsage: true }, "Asking without the usage report."],
  [/tools with reasoning_effort are not supported/i, { needsResponses: true }, "Using its Responses API."],
  [/use .?max_completion_tokens/i, { outputLimitField: "max_completion_tokens" }, "Using that name."],
  [/encrypted content is not supported/i, { lacksReasoning: true }, "Asking without it."],
  [
    /thinking mode must be passed back|reasoning_content is missing/i,
    { wantsReasoningContent: true },
    "Sending reasoning with every turn.",
  ],
  [
    /reasoning_content.{0,60}(unsupported|not permitted)|extra_forbidden.{0,120}reasoning_content/i,
    { wantsReasoningContent: false },
    "Leaving it out.",
  ],
  [/unexpected role .?user.? after role .?tool/i, { needsTurnAfterTools: true }, "Putting a turn between them."],
];

const STATED_WINDOW = [
  /"n_ctx":\s*(\d+)/,
  /> ([\d,]+) maximum/,
  /context (?:length|size|window)(?: is| of)?(?: only)?[ :(]+([\d,]+)/i,
  /maximum number of tokens allowed \(?([\d,]+)/i,
  /maximum model length of ([\d,]+)/,
  /must be <= (\d+)\. Given/,
  /\(I?TPM\): Limit ([\d,]+)/,
];

const numberIn = (text: string, pattern: RegExp) => Number(pattern.exec(text)?.[1]?.replaceAll(",", ""));
const askingForAtMost = (tokens: number) => `Asking for at most ${plural(tokens, "token")}.`;

const fitWindow: Adjustment = ({ body }, { window, promptTokens, profile, own }, times) => {
  const stated = STATED_WINDOW.map((pattern) => numberIn(body, pattern)).find((tokens) => tokens >= 256);
  if (stated && stated < window) {
    profile.statedWindow = stated;
    return `Fitting it to ${plural(stated, "token")}.`;
  }
  // So small a request is more likely to have met a passing fault than the end of the window.
  if (!stated && times === 1 && promptTokens < window / 4) return "Trying it once more as it is.";
  // A prompt that was already fitted to the stated window holds more tokens than were estimated, so aim lower.
  const guessed = Math.max(SMALLEST_WINDOW, Math.floor(Math.min(window * 0.8, stated ? window : promptTokens)));
  if (guessed >= window) return undefined;
  own.window = Math.min(own.window ?? guessed, guessed);
  return `Fitting it to ${plural(own.window, "token")}.`;
};

/** An allowance for the reply alone says nothing of the window. */
const fitAllowance: Adjustment = (failure, sent, times) => {
  sent.profile.needsOutputLimit = true;
  const forReply = numberIn(failure.body, /\(OTPM\): Limit (\d+)/);
  if (Number.isNaN(forReply)) return fitWindow(failure, sent, times);
  if (sent.maxOutputTokens && sent.maxOutputTokens <= forReply) return undefined;
  sent.profile.maxOutput = forReply;
  return askingForAtMost(forReply);
};

/** Servers word their limit in many ways, but name it beside the number asked for. Of several, it is a guess. */
const lowerOutputLimit: Adjustment = ({ said }, { maxOutputTokens: asked = 0, profile, own }) => {
  const named = (said.match(/(?<![\w-])\d+(?:,\d{3})*(?![\w-])/g) ?? [])
    .map((each) => Number(each.replaceAll(",", "")))
    .filter((tokens) => tokens >= SMALLEST_WINDOW && tokens !== asked);
  const [stated] = named;
  if (stated && stated < asked && new Set(named).size === 1) {
    profile.maxOutput = stated - (/\(exclusive\)/.test(said) ? 1 : 0);
    return askingForAtMost(profile.maxOutput);
  }
  if (asked <= SHORTEST_REPLY) return undefined;
  own.maxOutput = Math.max(SHORTEST_REPLY, Math.floor(asked / 2));
  return askingForAtMost(own.maxOutput);
};

/** OpenRouter holds credit for the longest reply that a request allows, so a shorter one may still be paid for. */
const askWithinCredit: Adjustment = ({ body }, { maxOutputTokens: asked = 0, own }) => {
  const affordable = numberIn(body, /can only afford (\d+)/);
  if (Number.isNaN(affordable) && !/weight_exceeds_budget/.test(body)) return undefined;
  if (affordable < SHORTEST_REPLY || asked <= SHORTEST_REPLY) return undefined;
  own.maxOutput = Math.max(SHORTEST_REPLY, Math.floor(affordable < asked ? affordable * 0.9 : asked / 2));
  return askingForAtMost(own.maxOutput);
};

const sendFewerPictures: Adjustment = ({ said }, { messages, profile, own, needsEveryPicture }) => {
  const sent = countPictures(messages);
  const stated = numberIn(said, /(?:up to|at most|maximum(?: allowed)?(?: of| is)?|limit(?: of| is)?)\D{0,3}(\d+)/i);
  const cap = stated < sent ? stated : Math.floor(sent / 2);
  if (cap < 1) return undefined;
  (stated < sent ? profile : own).maxPictures = cap;
  // Whoever needs every picture seen hears of the refusal, and asks again in batches.
  return needsEveryPicture ? undefined : `Sending at most ${plural(cap, "picture")}.`;
};

const sendNoPictures: Adjustment = (_, { messages, own, needsEveryPicture }) => {
  if (needsEveryPicture || countPictures(messages) === 0) return undefined;
  own.isBlind = true;
  return "Going on without them.";
};

const dropReasoning: Adjustment = (_, { own }, times) => {
  own.reasoningRound++;
  return times === 1 ? "Sending the conversation without its earlier reasoning." : undefined;
};

const BY_CAUSE: Partial<Record<Cause, Adjustment>> = {
  "context-overflow": fitWindow,
  "over-allowance": fitAllowance,
  "reply-limit-refused": lowerOutputLimit,
  "no-credit": askWithinCredit,
  "too-many-pictures": sendFewerPictures,
  "no-vision": sendNoPictures,
  "stale-reasoning": dropReasoning,
};

const MAX_ADJUSTMENTS_FOR_A_CAUSE = 5;

/** Learns from one call's refusals. What the endpoint states holds for every task; a guess holds only for this one. */
export function adjuster(): Adjustment {
  const tried = new Set<RegExp>();
  return (failure, sent, times) => {
    const dialect = DIALECTS.find(([words]) => !tried.has(words) && words.test(failure.body));
    if (!dialect) {
      return times > MAX_ADJUSTMENTS_FOR_A_CAUSE ? undefined : BY_CAUSE[failure.reason]?.(failure, sent, times);
    }
    const [words, learnt, told] = dialect;
    tried.add(words);
    Object.assign(sent.profile, learnt);
    return told;
  };
}
