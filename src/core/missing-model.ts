import { sameOrigin } from "./endpoints.ts";
import type { Problem } from "./errors.ts";
import { PROVIDERS } from "./providers.ts";
import type { Settings } from "./settings.ts";

/** What the set-up still lacks before any model can be called, or null. */
export function missingModel({ endpoint, unfinishedEndpoint, models }: Settings): Problem | null {
  const code = "no-model";
  if (endpoint) {
    if (models.cheap || models.standard || models.strong) return null;
    return {
      code,
      problem: `No model is named for ${endpoint.baseUrl}.`,
      fix: "Set HANDOVER_MODEL to one that the endpoint serves.",
      fixOnPage: "In Settings, fill in Default model with one that the endpoint serves.",
    };
  }
  if (!unfinishedEndpoint) {
    return {
      code,
      problem: "No model is configured.",
      fix: "For OpenRouter, set OPENROUTER_API_KEY. For another provider, set HANDOVER_PROVIDER (anthropic, openai, google or azure) and HANDOVER_API_KEY. For a local server, set HANDOVER_MODEL and HANDOVER_BASE_URL: http://127.0.0.1:11434/v1 for Ollama, http://127.0.0.1:1234/v1 for LM Studio, http://127.0.0.1:8080/v1 for llama.cpp. `handover demo` needs no model.",
      fixOnPage: "Connect one on Home or in Settings.",
    };
  }
  const { provider, lacks, origin } = unfinishedEndpoint;
  const { name, baseUrl: ownAddress } = PROVIDERS[provider];
  if (origin && ownAddress && !sameOrigin(origin, ownAddress)) {
    return {
      code,
      problem: `The provider is ${name}, but ${origin} is not its own address, and no key is set for it.`,
      fix: `For a local or other OpenAI-compatible server, set HANDOVER_PROVIDER=compatible. For a gateway to ${name}, set HANDOVER_PROVIDER=${provider}, HANDOVER_BASE_URL and HANDOVER_API_KEY.`,
      fixOnPage: `For a local or other server, set Provider to ${PROVIDERS.compatible.name} in Settings. For a gateway to ${name}, paste the key that it takes.`,
    };
  }
  if (lacks === "key") {
    return {
      code,
      problem: `The provider is ${name}, but no key is set for it.`,
      fix: `Set HANDOVER_PROVIDER=${provider} and HANDOVER_API_KEY, or save a key in Settings. Other programs' variables are not read.`,
      fixOnPage: `Paste your ${name} key on Home or in Settings.`,
    };
  }
  const example = provider === "azure" ? "https://my-resource.openai.azure.com" : "http://127.0.0.1:11434/v1";
  return {
    code,
    problem: `The provider is ${name}, but no address is set for it.`,
    fix: `Set HANDOVER_BASE_URL, such as ${example}.`,
    fixOnPage: `Fill in Endpoint, such as ${example}, on Home or in Settings.`,
  };
}
