import type { z } from "zod";
import type { Tier } from "../core/plan.ts";
import type { Trace } from "../core/trace.ts";

export type ModelTier = Tier | "vision";

export type PromptPart = { type: "text"; text: string } | { type: "image"; data: Uint8Array; mediaType: string };

export type Question = { tier: ModelTier; system: string; prompt: string | PromptPart[] };

/** The models, as one task sees them: every call is metered, traced and ended by the task's signal. */
export interface Models {
  has(tier: ModelTier): boolean;
  /** In tokens. */
  window(tier: ModelTier): Promise<number>;
  /** One whole answer without tools, its reasoning stripped. */
  text(question: Question): Promise<string>;
  /** One answer without tools that fits the schema, asked for again a bounded number of times. */
  structured<Value>(question: Question & { name: string; schema: z.ZodType<Value> }): Promise<Value>;
}

export type Usage = { model: string; inputTokens: number; outputTokens: number; usd: number | null };

export interface Meter {
  /** Sets money aside before a call, or throws an error of kind "budget". Settle it also when the call fails. */
  reserve(estimate: { tokens: number; usd: number | null }): Promise<{ settle(usage: Usage): Promise<void> }>;
}

export type ModelBinding = { meter: Meter; signal: AbortSignal; trace: Trace };
