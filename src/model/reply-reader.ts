import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { CallFailure, connectionFailure, refusal } from "./failures.ts";
import type { Progress, Reply, SearchHit, ToolCall } from "./models.ts";
import { joinReasoningDetails, withoutReasoning } from "./reasoning.ts";

/** The fields of a chunk that the provider library does not pass on. */
type RawChunk = {
  model?: string;
  error?: unknown;
  usage?: { prompt_tokens?: number; completion_tokens?: number; cost?: number } | null;
  choices?: {
    error?: unknown;
    delta?: {
      reasoning_content?: string | null;
      reasoning_details?: Record<string, unknown>[] | null;
      annotations?: { url_citation?: { url: string; title?: string; content?: string } }[] | null;
    } | null;
  }[];
};

/** Far more than any model writes in earnest. Past it, the model is going round in circles. */
const MAX_REPLY_CHARACTERS = 600_000;

/** Gathers one streamed reply. What it has seen stays readable after a failure, because that is billed too. */
export class ReplyReader {
  model: string | undefined;
  usage: NonNullable<RawChunk["usage"]> = {};
  /** Everything that the model wrote, reasoning and arguments included. */
  written = "";
  readonly citations: SearchHit[] = [];
  #text = "";
  #reasoning = "";
  #finish = "";
  readonly #details: Record<string, unknown>[] = [];
  readonly #calls = new Map<string, ToolCall>();
  readonly #maxAnswerBytes: number | undefined;

  constructor(maxAnswerBytes?: number) {
    this.#maxAnswerBytes = maxAnswerBytes;
  }

  async read(stream: AsyncIterable<LanguageModelV3StreamPart>, onProgress: (progress: Progress) => void) {
    for await (const part of stream) {
      if ("delta" in part) this.written += part.delta;
      if (this.written.length > MAX_REPLY_CHARACTERS) return this.#reply("length");
      const progress = this.#take(part);
      if (progress) onProgress(progress);
      if (part.type === "text-delta" && this.#hasRunOn()) return this.#reply("length");
    }
    return this.#reply(this.#finish);
  }

  #hasRunOn(): boolean {
    return this.#maxAnswerBytes !== undefined && Buffer.byteLength(withoutReasoning(this.#text)) > this.#maxAnswerBytes;
  }

  #take(part: LanguageModelV3StreamPart): Progress | undefined {
    switch (part.type) {
      case "reasoning-delta":
        return { phase: "thinking" };
      case "text-delta":
        this.#text += part.delta;
        return { phase: "answering" };
      case "tool-input-start":
        this.#calls.set(part.id, { id: part.id, name: part.toolName, arguments: "" });
        break;
      case "tool-input-delta": {
        const call = this.#calls.get(part.id);
        if (call) call.arguments += part.delta;
        return call && { phase: "calling", call };
      }
      case "tool-call": {
        const signature = Object.values(part.providerMetadata ?? {})[0]?.thoughtSignature?.toString();
        this.#calls.set(part.toolCallId, {
          id: part.toolCallId,
          name: part.toolName,
          arguments: part.input,
          signature,
        });
        break;
      }
      case "raw":
        this.#takeRaw((part.rawValue ?? {}) as RawChunk);
        break;
      case "finish":
        this.#finish = part.finishReason.raw === "error" ? "error" : part.finishReason.unified;
        break;
      case "error":
        throw connectionFailure(part.error);
    }
    return undefined;
  }

  #takeRaw(chunk: RawChunk): void {
    this.model = chunk.model || this.model;
    this.usage = chunk.usage ?? this.usage;
    const choice = chunk.choices?.[0];
    const error = chunk.error ?? choice?.error;
    if (error) throw refusal(200, JSON.stringify({ error }));
    this.#reasoning += choice?.delta?.reasoning_content ?? "";
    this.#details.push(...(choice?.delta?.reasoning_details ?? []));
    for (const { url_citation: cited } of choice?.delta?.annotations ?? []) {
      if (cited) this.citations.push({ url: cited.url, title: cited.title ?? cited.url, snippet: cited.content ?? "" });
    }
  }

  #reply(finish: string): Reply {
    if (finish === "content-filter") throw new CallFailure("content-filtered", this.#text);
    if (finish === "error") throw new CallFailure("provider-error", "It ended the reply with an error.");
    const text = withoutReasoning(this.#text);
    const calls = [...this.#calls.values()];
    const cutOff = finish === "length";
    if (!text && !calls.length && !cutOff && !this.citations.length) {
      throw new CallFailure("empty-reply", this.written.trim() && "It held only reasoning.");
    }
    const passBack = {
      ...(this.#details.length > 0 && { reasoning_details: joinReasoningDetails(this.#details) }),
      ...(this.#reasoning && calls.length > 0 && { reasoning_content: this.#reasoning }),
    };
    return { text, calls, cutOff, passBack };
  }
}
