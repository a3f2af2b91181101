import { formatNumber, plural } from "../core/words.ts";
import { complete } from "./completion.ts";
import type { ModelBinding, Reply, Usage } from "./models.ts";
import type { ReplyReader } from "./reply-reader.ts";
import type { Completion } from "./request.ts";
import { tokensOf } from "./tokens.ts";

const USUAL_REPLY_TOKENS = 2000;

/** One try, reserved for beforehand, and paid for however it ends. */
export async function completeMetered(
  completion: Completion,
  reader: ReplyReader,
  { meter, trace }: ModelBinding,
): Promise<Reply> {
  const { profile, promptTokens: input, signal } = completion;
  signal.throwIfAborted();
  const output = Math.max(USUAL_REPLY_TOKENS, profile.longestReply);
  const usd = profile.price?.({ input, output }) ?? profile.maxCallCost ?? null;
  const reservation = await meter.reserve({ tokens: input + output, usd });
  const started = performance.now();
  let reply: Reply | undefined;
  try {
    reply = await complete(completion, reader);
    return reply;
  } finally {
    const usage = usageOf(reader, completion);
    if (reply) trace({ kind: "model", message: describe(usage, reply, performance.now() - started) });
    // So that the next reservation is near the truth, also where the endpoint bills without listing prices.
    profile.longestReply = Math.max(profile.longestReply, usage.outputTokens);
    if (usage.usd !== null) profile.maxCallCost = Math.max(profile.maxCallCost ?? 0, usage.usd);
    await reservation.settle(usage);
  }
}

/** What the endpoint reported, or else an estimate. A request that was refused outright cost nothing. */
function usageOf({ model, usage, written, hasBegun, extras }: ReplyReader, completion: Completion): Usage {
  const output = usage?.outputTokens.total || tokensOf(written);
  const { cacheRead = 0, cacheWrite = 0 } = usage?.inputTokens ?? {};
  const counted = usage?.inputTokens.total || (hasBegun || written ? completion.promptTokens : 0);
  // Some gateways count cached tokens beside the input, not within it.
  const input = counted < cacheRead + cacheWrite ? counted + cacheRead + cacheWrite : counted;
  const usd = extras.cost ?? completion.profile.price?.({ input, output, cacheRead, cacheWrite }, model) ?? null;
  return { model: model ?? completion.model, inputTokens: input, cachedTokens: cacheRead, outputTokens: output, usd };
}

function describe({ model, inputTokens, cachedTokens, outputTokens, usd }: Usage, { cutOff }: Reply, ms: number) {
  const cached = cachedTokens > 0 ? ` (${formatNumber(cachedTokens)} from the cache)` : "";
  const spent = `${plural(inputTokens, "token")} in${cached}, ${formatNumber(outputTokens)} out`;
  const outcome = `${cutOff ? "was cut off after" : "answered in"} ${(ms / 1000).toFixed(1)} s`;
  return `${model} ${outcome}: ${spent}${usd ? `, $${usd.toFixed(4)}` : ""}.`;
}
