import { PROVIDERS, type Provider } from "./providers.ts";
import type { Settings } from "./settings.ts";
import type { SettingValues } from "./settings-view.ts";

export const TIER_MODELS = ["cheapModel", "standardModel", "strongModel"] as const;

/** The settings that belong to one endpoint, beside its key. */
export const MODEL_FIELDS = ["model", ...TIER_MODELS, "visionModel", "contextTokens", "maxOutputTokens"] as const;

/** An endpoint as the user names it: either half may be left to follow from the other. */
export type EndpointName = { provider?: Provider; baseUrl?: string };

export function addressOf({ provider, baseUrl }: EndpointName): string | undefined {
  return baseUrl ?? (provider && PROVIDERS[provider].baseUrl);
}

export function providerOf({ provider, baseUrl }: EndpointName): Provider | undefined {
  if (provider || !baseUrl) return provider;
  return sameOrigin(baseUrl, PROVIDERS.openrouter.baseUrl) ? "openrouter" : "compatible";
}

/** The model of each tier: its own, else the default model, else the provider's choice. */
export function modelsOf(provider: Provider | undefined, values: SettingValues): Settings["models"] {
  const named = {
    cheap: values.cheapModel ?? values.model,
    standard: values.standardModel ?? values.model,
    strong: values.strongModel ?? values.model,
    // An Azure resource has only the deployments that its owner made, so one that is named beats a guess.
    vision: values.visionModel ?? (provider === "azure" ? values.model : undefined),
  };
  return {
    ...(provider && PROVIDERS[provider].models),
    ...Object.fromEntries(Object.entries(named).filter(([, model]) => model)),
  };
}

export function sameOrigin(one = "", other = ""): boolean {
  return URL.canParse(one) && URL.canParse(other) && new URL(one).origin === new URL(other).origin;
}

/** An address without the parts that can hold a secret: the user, the password and the query. It may be half typed. */
export function withoutCredentials(address: string): string {
  return address.replace(/[?#].*/s, "").replace(/^(\s*\w+:\/+)?[^/]*@/, "$1");
}

/**
 * Whose key and models apply at `wanted`. An endpoint is a provider at an origin: one gateway may carry several.
 * One that was saved without a provider also serves another there, unless that comes with a key of its own.
 */
export function findEndpoint<Known extends EndpointName>(
  known: Known[],
  wanted: EndpointName,
  newKey?: string | null,
): Known | undefined {
  const atOrigin = known.filter((endpoint) => sameOrigin(addressOf(endpoint), addressOf(wanted)));
  if (!wanted.provider) return atOrigin[0];
  const exact = atOrigin.find((endpoint) => providerOf(endpoint) === wanted.provider);
  return exact ?? (newKey ? undefined : atOrigin.find(({ provider }) => !provider));
}
