import type { LanguageModelV3CallOptions, LanguageModelV3StreamResult } from "@ai-sdk/provider";
import type { Completion } from "../request.ts";

/** Sends one call through a provider's package, adding what only that provider knows. */
export type Wire = (
  call: LanguageModelV3CallOptions,
  completion: Completion,
) => PromiseLike<LanguageModelV3StreamResult>;
