import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { JSONObject, JSONSchema7, LanguageModelV3 } from "@ai-sdk/provider";
import { CallFailure, connectionFailure } from "./failures.ts";
import type { Message, Progress, Reply, Tool } from "./models.ts";
import type { Endpoint, Profile } from "./profile.ts";
import { providerPrompt } from "./provider-prompt.ts";
import type { ReplyReader } from "./reply-reader.ts";
import { onBytes, transport } from "./transport.ts";

/** How long an endpoint may send nothing: before the reply starts, and in the middle of it. */
export type Patience = { firstMs: number; betweenMs: number };

export type Completion = {
  endpoint: Endpoint;
  model: string;
  profile: Profile;
  system: string;
  messages: Message[];
  /** The window that the messages were fitted to. */
  window: number;
  tools: Tool[];
  mustAnswer?: boolean;
  maxAnswerBytes?: number;
  format?: { name: string; schema: object };
  /** Fields of the request body that only one provider knows. */
  extras: JSONObject;
  patience: Patience;
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
};

/** A keep-alive is a sign of life, but not for ever. */
const LONGEST_WAIT_MS = 45 * 60_000;

/** One try, streamed. It calls the provider directly: the SDK's own loop is several times heavier under load. */
export async function complete(completion: Completion, reader: ReplyReader): Promise<Reply> {
  const { profile, format, patience } = completion;
  const watch = watchForStall(patience, () => reader.written !== "");
  const signal = AbortSignal.any([completion.signal, watch.signal]);
  onBytes(signal, watch.alive);
  const extras = { ...(!profile.refusesUsage && { stream_options: { include_usage: true } }), ...completion.extras };
  try {
    const { stream } = await chatModelFor(completion).doStream({
      prompt: providerPrompt(completion.system, completion.messages),
      tools: completion.tools.map(({ name, description, parameters }) => ({
        type: "function",
        name,
        description,
        inputSchema: parameters as JSONSchema7,
      })),
      toolChoice: completion.mustAnswer ? { type: "none" } : undefined,
      responseFormat: format && { type: "json", name: format.name, schema: format.schema as JSONSchema7 },
      // Strict mode takes only a subset of JSON Schema, without optional fields. The reply is validated anyway.
      providerOptions: { endpoint: { strictJsonSchema: false, extras } },
      includeRawChunks: true,
      abortSignal: signal,
    });
    return await reader.read(stream, (progress) => {
      watch.alive();
      completion.onProgress?.(progress);
    });
  } catch (error) {
    signal.throwIfAborted();
    throw connectionFailure(error);
  } finally {
    watch.end();
  }
}

const chatModels = new WeakMap<Profile, { apiKey?: string; chatModel: LanguageModelV3 }>();

/** Kept, because each new one builds and compiles its schemas again. */
function chatModelFor({ endpoint: { baseUrl, apiKey }, model, profile }: Completion): LanguageModelV3 {
  const kept = chatModels.get(profile);
  if (kept && kept.apiKey === apiKey) return kept.chatModel;
  const chatModel = createOpenAICompatible({
    name: "endpoint",
    baseURL: baseUrl,
    apiKey,
    supportsStructuredOutputs: true,
    transformRequestBody: ({ extras, ...body }) => ({ ...body, ...extras }),
    fetch: transport,
  }).chatModel(model);
  chatModels.set(profile, { apiKey, chatModel });
  return chatModel;
}

function watchForStall({ firstMs, betweenMs }: Patience, started: () => boolean) {
  const stall = new AbortController();
  const giveUpAfter = (ms: number, said: string) =>
    setTimeout(() => stall.abort(new CallFailure("model-stalled", `${said} for ${ms / 1000} seconds.`)), ms);
  const unanswered = giveUpAfter(LONGEST_WAIT_MS, "It did not finish its reply");
  let silence = giveUpAfter(firstMs, "It sent nothing");
  let ended = false;
  return {
    signal: stall.signal,
    alive() {
      clearTimeout(silence);
      if (!ended) silence = giveUpAfter(started() ? betweenMs : firstMs, "It sent nothing");
    },
    end() {
      ended = true;
      clearTimeout(silence);
      clearTimeout(unanswered);
    },
  };
}
