import type { ModelTier } from "./models.ts";

/** Moving aliases, so that a retired model does not break an installation that nobody has updated. */
export const OPENROUTER_MODELS: Record<ModelTier, string> = {
  cheap: "~anthropic/claude-haiku-latest",
  standard: "~anthropic/claude-sonnet-latest",
  strong: "~anthropic/claude-opus-latest",
  vision: "~anthropic/claude-sonnet-latest",
};
