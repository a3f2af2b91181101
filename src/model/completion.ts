import type { JSONSchema7, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { CallFailure, failureOf } from "./failures.ts";
import type { Reply } from "./models.ts";
import { providerPrompt } from "./provider-prompt.ts";
import type { ReplyReader } from "./reply-reader.ts";
import type { Completion, StallTimeouts } from "./request.ts";
import { onBytes } from "./transport.ts";
import { wireFor } from "./wires/index.ts";

/** A keep-alive is a sign of life, but not for ever. */
const LONGEST_WAIT_MS = 45 * 60_000;

/** One try, streamed. It calls the provider directly: the SDK's own loop is several times heavier under load. */
export async function complete(completion: Completion, reader: ReplyReader): Promise<Reply> {
  const wire = await wireFor(completion);
  const watch = watchForStall(completion.stallTimeouts, () => reader.written !== "");
  const signal = AbortSignal.any([completion.signal, watch.signal]);
  onBytes(signal, watch.alive);
  try {
    const { stream } = await wire({ ...callOptionsOf(completion), abortSignal: signal }, completion);
    const reply = await reader.read(stream, (progress) => {
      watch.alive();
      completion.onProgress?.(progress);
    });
    return { ...reply, passBack: reply.passBack && { ...reply.passBack, boundTo: completion.digest } };
  } catch (error) {
    signal.throwIfAborted();
    throw failureOf(error);
  } finally {
    watch.end();
  }
}

function callOptionsOf({
  system,
  messages,
  tools,
  mustAnswer,
  format,
  maxOutputTokens,
}: Completion): LanguageModelV3CallOptions {
  return {
    prompt: providerPrompt(system, messages),
    tools: tools.map(({ name, description, parameters }) => ({
      type: "function",
      name,
      description,
      inputSchema: parameters as JSONSchema7,
    })),
    toolChoice: mustAnswer ? { type: "none" } : undefined,
    responseFormat: format && { type: "json", name: format.name, schema: format.schema as JSONSchema7 },
    maxOutputTokens,
    includeRawChunks: true,
  };
}

function watchForStall({ firstByteMs, idleMs }: StallTimeouts, started: () => boolean) {
  const stall = new AbortController();
  const giveUpAfter = (ms: number, said: string) =>
    setTimeout(() => stall.abort(new CallFailure("model-stalled", `${said} for ${ms / 1000} seconds.`)), ms);
  const unanswered = giveUpAfter(LONGEST_WAIT_MS, "It did not finish its reply");
  let silence = giveUpAfter(firstByteMs, "It sent nothing");
  let ended = false;
  return {
    signal: stall.signal,
    alive() {
      clearTimeout(silence);
      if (!ended) silence = giveUpAfter(started() ? idleMs : firstByteMs, "It sent nothing");
    },
    end() {
      ended = true;
      clearTimeout(silence);
      clearTimeout(unanswered);
    },
  };
}
