import { addressOf, type EndpointName, findEndpoint, MODEL_FIELDS, providerOf } from "../../core/endpoints.ts";
import type { Provider } from "../../core/providers.ts";
import type { Saved, SavedEndpoint } from "./saved-file.ts";

const ENDPOINT_FIELDS = ["provider", "baseUrl", "apiKey", ...MODEL_FIELDS] as const;

const isOfEndpoint = (field: string) => ENDPOINT_FIELDS.some((known) => known === field);

/** The fields that belong to an endpoint, and the rest. */
export function split<Fields extends object>(fields: Fields): [own: Partial<Fields>, rest: Partial<Fields>] {
  const those = (own: boolean) => Object.entries(fields).filter(([field]) => isOfEndpoint(field) === own);
  return [Object.fromEntries(those(true)) as Partial<Fields>, Object.fromEntries(those(false)) as Partial<Fields>];
}

/** The endpoint in use, then the others from the most recently used. */
export function endpointsOf(saved: Saved): SavedEndpoint[] {
  const [inUse] = split(saved);
  return [inUse, ...(saved.otherEndpoints ?? [])].filter(addressOf);
}

export function withEndpoints(saved: Saved, inUse: SavedEndpoint, others: SavedEndpoint[]): Saved {
  const [, rest] = split(saved);
  return { ...inUse, ...rest, otherEndpoints: others.length > 0 ? others : undefined };
}

/** A key and the names of models belong to their endpoint: they stay with the one that is left, and return with it. */
export function switchEndpoint(saved: Saved, wanted: EndpointName, newKey?: string | null): Saved {
  const known = endpointsOf(saved);
  const found = findEndpoint(known, wanted, newKey);
  const { provider: itsProvider, baseUrl: _baseUrl, ...itsOwn } = found ?? waitingFor(wanted, saved);
  const { baseUrl, provider = baseUrl ? itsProvider : undefined } = wanted;
  const inUse = { ...(provider && { provider }), ...(baseUrl && { baseUrl }), ...itsOwn };
  return withEndpoints(
    saved,
    inUse,
    known.filter((endpoint) => endpoint !== found),
  );
}

/** A provider and models that were named before any address are for the next new endpoint. A key is not. */
function waitingFor(wanted: EndpointName, saved: Saved): SavedEndpoint {
  const [{ apiKey: _apiKey, ...waiting }] = split(saved);
  const isForAnother = waiting.provider && wanted.provider && waiting.provider !== wanted.provider;
  return addressOf(waiting) || isForAnother ? {} : waiting;
}

/** A provider that is named alone is at the address last used with it. */
export function whereLastUsed(saved: Saved, provider: Provider): EndpointName {
  const last = [saved, ...endpointsOf(saved)].find((endpoint) => providerOf(endpoint) === provider);
  return { provider, baseUrl: last?.baseUrl };
}
