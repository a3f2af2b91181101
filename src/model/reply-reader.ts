import type { LanguageModelV3FinishReason, LanguageModelV3StreamPart, LanguageModelV3Usage } from "@ai-sdk/provider";
import { CallFailure, failureOf, refusal } from "./failures.ts";
import type { Progress, Reply, ReplyPart, ToolCall } from "./models.ts";
import { withoutReasoning } from "./reasoning.ts";
import { type ChatChunk, ChatExtras } from "./wires/chat-extras.ts";

/** Far more than any model writes in earnest. Past it, the model is going round in circles. */
const MAX_REPLY_CHARACTERS = 600_000;

/** Gathers one streamed reply. What it has seen stays readable after a failure, because that is billed too. */
export class ReplyReader {
  model: string | undefined;
  usage: LanguageModelV3Usage | undefined;
  /** The provider took the request, so its prompt is billed, even if nothing that can be seen was written. */
  hasBegun = false;
  /** Why the provider ended the reply. Unset if it was we who stopped reading. */
  finish: LanguageModelV3FinishReason | undefined;
  /** Everything that the model wrote, reasoning and arguments included. */
  written = "";
  readonly extras = new ChatExtras();
  #text = "";
  readonly #parts = new Map<string, ReplyPart>();
  readonly #calls = new Map<string, ToolCall>();
  readonly #maxAnswerBytes: number | undefined;

  constructor(maxAnswerBytes?: number) {
    this.#maxAnswerBytes = maxAnswerBytes;
  }

  async read(stream: AsyncIterable<LanguageModelV3StreamPart>, onProgress: (progress: Progress) => void) {
    for await (const part of stream) {
      if ("delta" in part) this.written += part.delta;
      if (this.written.length > MAX_REPLY_CHARACTERS) return this.#reply(true);
      const progress = this.#take(part);
      if (progress) onProgress(progress);
      if (part.type === "text-delta" && this.#hasRunOn()) return this.#reply(true);
    }
    const { unified = "other", raw } = this.finish ?? {};
    if (unified === "other" && !raw) throw new CallFailure("reply-dropped", "It never said that it had ended.");
    if (unified === "content-filter") throw new CallFailure("content-filtered", this.#text);
    if (unified === "error" || raw === "error") {
      throw new CallFailure("provider-error", `It ended the reply with ${raw && raw !== "error" ? raw : "an error"}.`);
    }
    return this.#reply(unified === "length");
  }

  #hasRunOn(): boolean {
    return this.#maxAnswerBytes !== undefined && Buffer.byteLength(withoutReasoning(this.#text)) > this.#maxAnswerBytes;
  }

  #take(part: LanguageModelV3StreamPart): Progress | undefined {
    switch (part.type) {
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end":
        this.#gather("reasoning", part);
        return part.type === "reasoning-end" ? undefined : { phase: "thinking" };
      case "text-start":
      case "text-end":
        this.#gather("text", part);
        break;
      case "text-delta":
        this.#gather("text", part);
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
        const { toolCallId: id, toolName: name, input, providerMetadata: marks } = part;
        this.#calls.set(id, { id, name, arguments: input });
        this.#parts.set(`call ${id}`, { type: "call", id, marks });
        break;
      }
      case "response-metadata":
        this.hasBegun = true;
        this.model = part.modelId || this.model;
        break;
      case "raw":
        this.#takeRaw(part.rawValue ?? {});
        break;
      case "finish":
        this.finish = part.finishReason;
        this.usage = part.usage;
        break;
      case "error":
        throw failureOf(part.error);
    }
    return undefined;
  }

  /** A signature may come with a part's start, with any of its pieces, or with its end. */
  #gather(type: "reasoning" | "text", piece: { id: string; delta?: string; providerMetadata?: ReplyPart["marks"] }) {
    const key = `${type} ${piece.id}`;
    const before = this.#parts.get(key);
    const text = (before && "text" in before ? before.text : "") + (piece.delta ?? "");
    this.#parts.set(key, { type, text, marks: piece.providerMetadata ?? before?.marks });
  }

  /** The packages pass on only part of an error in mid-stream, or none of it. */
  #takeRaw(chunk: ChatChunk & { type?: string; error?: unknown; response?: { error?: unknown } }): void {
    this.extras.take(chunk);
    const error =
      chunk.error ?? chunk.response?.error ?? chunk.choices?.[0]?.error ?? (chunk.type === "error" && chunk);
    if (error) throw refusal(200, JSON.stringify({ error }));
  }

  #reply(cutOff: boolean): Reply {
    const { citations, searches, reasoningDetails, hasReasoningContent } = this.extras;
    const text = withoutReasoning(this.#text);
    const calls = [...this.#calls.values()];
    if (!text && !calls.length && !cutOff && !citations.length && !searches) {
      throw new CallFailure("empty-reply", this.written.trim() && "It held only reasoning.");
    }
    const details = reasoningDetails.length > 0 ? reasoningDetails : undefined;
    return { text, calls, cutOff, passBack: { parts: [...this.#parts.values()], details, hasReasoningContent } };
  }
}
