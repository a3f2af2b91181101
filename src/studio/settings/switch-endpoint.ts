import { addressOf, type EndpointName, findEndpoint, MODEL_FIELDS, providerOf } from "../../core/endpoints.ts";
import { PROVIDERS } from "../../core/providers.ts";
import type { Saved, SavedEndpoint } from "./saved-file.ts";

const ENDPOINT_FIELDS = ["provider", "baseUrl", "apiKey", ...MODEL_FIELDS] as const;

/** The endpoint in use, then the others from the most recently used. */
export function endpointsOf(saved: Saved): SavedEndpoint[] {
  const inUse: SavedEndpoint = Object.fromEntries(Object.entries(saved).filter(([field]) => isOfEndpoint(field)));
  return [inUse, ...(saved.otherEndpoints ?? [])].filter(addressOf);
}

export const isOfEndpoint = (field: string) => ENDPOINT_FIELDS.some((known) => known === field);

/** A key and the names of models belong to their endpoint: they stay with the one that is left, and return with it. */
export function switchEndpoint(saved: Saved, wanted: EndpointName): Saved {
  const known = endpointsOf(saved);
  const found = findEndpoint(known, wanted);
  const { provider: _provider, baseUrl: _baseUrl, ...itsOwn } = found ?? {};
  // Models that were named before any address are for whichever comes. A key is not.
  const { provider: awaitingAddress, apiKey: _apiKey, ...unbound } = addressOf(saved) ? ({} as Saved) : saved;
  const provider = wanted.provider ?? (wanted.baseUrl && (found?.provider ?? awaitingAddress));
  const otherEndpoints = known.filter((endpoint) => endpoint !== found);
  return {
    ...Object.fromEntries(Object.entries(saved).filter(([field]) => !isOfEndpoint(field))),
    ...(provider && { provider }),
    ...(wanted.baseUrl && { baseUrl: wanted.baseUrl }),
    ...itsOwn,
    ...unbound,
    otherEndpoints: otherEndpoints.length > 0 ? otherEndpoints : undefined,
  };
}

/** Where `named` leads. A provider alone is at the address last used with it, unless a new key comes with the switch. */
export function destinationOf(saved: Saved, named: EndpointName & { apiKey?: string }): EndpointName {
  const { provider, baseUrl, apiKey } = named;
  if (baseUrl || !provider) return { provider, baseUrl };
  if (provider === providerOf(saved)) return { provider, baseUrl: saved.baseUrl };
  if (apiKey && PROVIDERS[provider].baseUrl) return { provider };
  return { provider, baseUrl: endpointsOf(saved).find((endpoint) => providerOf(endpoint) === provider)?.baseUrl };
}
