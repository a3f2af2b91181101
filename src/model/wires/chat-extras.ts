import type { JSONObject } from "@ai-sdk/provider";
import type { SearchHit } from "../models.ts";

type Searches = { web_search_requests?: number } | null;

export type ChatChunk = {
  usage?: {
    cost?: number | null;
    is_byok?: boolean;
    cost_details?: { upstream_inference_cost?: number | null } | null;
    server_tool_use?: Searches;
    server_tool_use_details?: Searches;
  } | null;
  choices?: {
    error?: unknown;
    delta?: {
      reasoning_content?: string | null;
      reasoning_details?: JSONObject[] | null;
      annotations?: { url_citation?: { url: string; title?: string; content?: string } }[] | null;
    } | null;
  }[];
};

/** What OpenRouter and its like add to chat completions, which the package does not pass on. */
export class ChatExtras {
  /** In US dollars, where the endpoint bills the call itself. */
  cost: number | undefined;
  searches = 0;
  hasReasoningContent = false;
  readonly citations: SearchHit[] = [];
  readonly reasoningDetails: JSONObject[] = [];

  take({ usage, choices }: ChatChunk): void {
    // On the user's own provider key, `cost` is only OpenRouter's fee. Otherwise it includes the upstream cost.
    const upstream = (usage?.is_byok && usage.cost_details?.upstream_inference_cost) || 0;
    if (typeof usage?.cost === "number") this.cost = usage.cost + upstream;
    this.searches = (usage?.server_tool_use ?? usage?.server_tool_use_details)?.web_search_requests ?? this.searches;
    const delta = choices?.[0]?.delta;
    this.hasReasoningContent ||= typeof delta?.reasoning_content === "string";
    for (const fragment of delta?.reasoning_details ?? []) this.#join(fragment);
    for (const { url_citation: cited } of delta?.annotations ?? []) {
      if (cited) this.citations.push({ url: cited.url, title: cited.title ?? cited.url, snippet: cited.content ?? "" });
    }
  }

  /** Each block of `reasoning_details` is streamed in fragments, and wanted back whole. */
  #join(fragment: JSONObject): void {
    const last = this.reasoningDetails.at(-1);
    const continues = last && last.type === fragment.type && last.index === fragment.index && !last.signature;
    if (!continues || fragment.type === "reasoning.encrypted") {
      this.reasoningDetails.push({ ...fragment });
      return;
    }
    const field = fragment.type === "reasoning.summary" ? "summary" : "text";
    last[field] = `${last[field] ?? ""}${fragment[field] ?? ""}`;
    if (fragment.signature) last.signature = fragment.signature;
  }
}
