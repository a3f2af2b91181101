import type { JSONObject, SharedV3ProviderMetadata } from "@ai-sdk/provider";
import type { z } from "zod";
import type { Tier } from "../core/plan.ts";
import type { Trace } from "../core/trace.ts";

export type ModelTier = Tier | "vision";

export type PromptPart = { type: "text"; text: string } | { type: "image"; data: Uint8Array; mediaType: string };

export type Question = { tier: ModelTier; system: string; prompt: string | PromptPart[] };

export type StructuredQuestion<Value> = Question & { name: string; schema: z.ZodType<Value>; maxTries?: number };

export type Tool = { name: string; description: string; parameters: object };

/** `arguments` is the JSON text as the model wrote it. */
export type ToolCall = { id: string; name: string; arguments: string };

/** A piece of a reply as it came, with the provider's signature or other marks on it. */
export type ReplyPart = { marks?: SharedV3ProviderMetadata } & (
  | { type: "reasoning" | "text"; text: string }
  | { type: "call"; id: string }
);

export type PassBack = {
  parts: ReplyPart[];
  /** OpenRouter's form of the reasoning. */
  details?: JSONObject[];
  /** The reasoning came as `reasoning_content`, and is wanted back so. */
  hasReasoningContent?: boolean;
  /** A digest of all that preceded the reply, where its reasoning is valid only after exactly that. */
  boundTo?: string;
};

export type Reply = {
  text: string;
  calls: ToolCall[];
  /** The model ran out of room, so nothing in this reply is whole. */
  cutOff: boolean;
  /** What the provider wants back, untouched, with the next request. */
  passBack?: PassBack;
};

export type Message =
  | { role: "user"; content: string | PromptPart[] }
  | ({ role: "assistant" } & Omit<Reply, "cutOff">)
  | { role: "tool"; call: Pick<ToolCall, "id" | "name">; text: string };

export type Progress = { phase: "thinking" | "answering" } | { phase: "calling"; call: ToolCall };

export type Conversation = {
  tier: ModelTier;
  system: string;
  tools: Tool[];
  /** For this turn the model may not call them. */
  mustAnswer?: boolean;
  /** A longer answer is cut off. Unlike a limit in tokens, it leaves a model free to reason first. */
  maxAnswerBytes?: number;
  /** Asked for before each try, because a refusal can show the window to be smaller than was thought. */
  messages(window: number): Message[];
  /** Ends this call, as the task's own signal does. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
};

export type SearchHit = { url: string; title: string; snippet: string };

/** The models, as one task sees them: every call is metered, traced and ended by the task's signal. */
export interface Models {
  has(tier: ModelTier): boolean;
  /** Whether this tier's own model takes pictures. */
  sees(tier: ModelTier): Promise<boolean>;
  /** In tokens. */
  window(tier: ModelTier): Promise<number>;
  /** One whole answer without tools, its reasoning stripped. */
  text(question: Question): Promise<string>;
  /** One answer without tools that fits the schema, asked for again a bounded number of times. */
  structured<Value>(question: StructuredQuestion<Value>): Promise<Value>;
  /** Has `ask` put these pictures to the vision model, in as many turns as the provider's cap on pictures needs. */
  inBatches<Picture, Answer>(
    pictures: Picture[],
    ask: (batch: Picture[], firstIndex: number) => Promise<Answer>,
  ): Promise<Answer[]>;
  /** The next turn of a conversation with tools. */
  converse(conversation: Conversation): Promise<Reply>;
  /** OpenRouter's web search. It is paid for as a model call, so it is metered as one. */
  search(query: string): Promise<SearchHit[]>;
}

export type Usage = {
  model: string;
  inputTokens: number;
  /** The part of the input that was read from the provider's cache. */
  cachedTokens: number;
  outputTokens: number;
  usd: number | null;
};

export interface Meter {
  /** Sets money aside before a call, or throws an error of kind "budget". Settle it also when the call fails. */
  reserve(estimate: { tokens: number; usd: number | null }): Promise<{ settle(usage: Usage): Promise<void> }>;
}

export type ModelBinding = { meter: Meter; signal: AbortSignal; trace: Trace };
