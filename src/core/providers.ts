import type { Tier } from "./plan.ts";

export const PROVIDER_IDS = ["openrouter", "anthropic", "openai", "google", "azure", "compatible"] as const;
export type Provider = (typeof PROVIDER_IDS)[number];

type ProviderFacts = {
  name: string;
  /** Missing where each user has an address of their own. */
  baseUrl?: string;
  /** The default for each tier. */
  models?: Record<Tier | "vision", string>;
};

const GPT = { cheap: "gpt-6-luna", standard: "gpt-6.1-sol", strong: "gpt-6-astra", vision: "gpt-6.1-sol" };

export const PROVIDERS = {
  openrouter: {
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    // Moving aliases, so that a retired model does not break an installation that nobody has updated.
    models: {
      cheap: "~anthropic/claude-haiku-latest",
      standard: "~anthropic/claude-sonnet-latest",
      strong: "~anthropic/claude-opus-latest",
      vision: "~anthropic/claude-sonnet-latest",
    },
  },
  anthropic: {
    name: "Anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    models: {
      cheap: "claude-haiku-5-5",
      standard: "claude-sonnet-5-5",
      strong: "claude-opus-5-5",
      vision: "claude-sonnet-5-5",
    },
  },
  openai: { name: "OpenAI", baseUrl: "https://api.openai.com/v1", models: GPT },
  google: {
    name: "Google",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    models: {
      cheap: "gemini-3.5-flash-lite",
      standard: "gemini-3.8-flash",
      strong: "gemini-3.1-pro-preview",
      vision: "gemini-3.8-flash",
    },
  },
  // A deployment takes its model's name unless its owner gives it another.
  azure: { name: "Azure", baseUrl: undefined, models: GPT },
  compatible: { name: "OpenAI-compatible", baseUrl: undefined, models: undefined },
} satisfies Record<Provider, ProviderFacts>;
