import { addressOf, type EndpointName, findEndpoint, providerOf } from "../../core/endpoints.ts";
import { HandoverError } from "../../core/errors.ts";
import { OPENROUTER_URL, type SettingsChange, type SettingValues } from "../../core/settings-view.ts";
import { overlay } from "./resolve-settings.ts";
import type { Saved } from "./saved-file.ts";
import { destinationOf, isOfEndpoint, switchEndpoint } from "./switch-endpoint.ts";

/** The saved file after a change. `pinned` is what the environment and the flags say of the endpoint. */
export function applyChange(saved: Saved, change: SettingsChange, pinned: EndpointName): Saved {
  if (!Object.keys(change).some(isOfEndpoint)) return withFields(saved, change);
  if (change.provider !== undefined || change.baseUrl !== undefined) return withEndpoint(saved, change, pinned);
  if (!addressOf(saved) && !change.apiKey && !saved.otherEndpoints) return withFields(saved, change);

  // A key or a model is for the endpoint in force, which need not be the one that the file has in use.
  // Only with HANDOVER_BASE_URL alone does a key stay with the file's: it may well be meant for OpenRouter.
  const inForce = overlay(saved, change.apiKey && !pinned.provider ? {} : pinned);
  const changed = withFields(change.apiKey && !providerOf(inForce) ? atOpenRouter(inForce) : inForce, change);
  return addressOf(saved) && addressOf(changed) ? switchEndpoint(changed, saved) : changed;
}

export function withoutEndpoint(saved: Saved, name: EndpointName): Saved {
  const others = saved.otherEndpoints ?? [];
  const forgotten = findEndpoint([saved, ...others], name);
  if (forgotten === saved) return Object.fromEntries(Object.entries(saved).filter(([field]) => !isOfEndpoint(field)));
  const otherEndpoints = others.filter((endpoint) => endpoint !== forgotten);
  return { ...saved, otherEndpoints: otherEndpoints.length > 0 ? otherEndpoints : undefined };
}

function withEndpoint(saved: Saved, { provider, baseUrl, ...fields }: SettingsChange, pinned: EndpointName): Saved {
  const apiKey = fields.apiKey ?? undefined;
  if (baseUrl === null) {
    const wanted = { provider: provider === undefined ? (pinned.provider ?? saved.provider) : (provider ?? undefined) };
    if (apiKey && !wanted.provider) return withFields(atOpenRouter(saved), fields);
    if (provider || addressOf(wanted)) return withFields(switchEndpoint(saved, wanted), fields);
    return withFields(saved, { apiKey: null, ...fields, provider, baseUrl });
  }
  if (provider === null) {
    const address = baseUrl ?? saved.baseUrl;
    const moved = apiKey && !address ? atOpenRouter(saved) : switchEndpoint(saved, { baseUrl: address });
    return withFields(moved, { ...fields, provider });
  }
  const named = {
    provider: provider ?? pinned.provider,
    baseUrl: baseUrl ?? addressPinnedFor(provider, pinned),
    apiKey,
  };
  return withFields(switchEndpoint(saved, destinationOf(saved, named)), fields);
}

const atOpenRouter = (saved: Saved) => switchEndpoint(saved, { baseUrl: OPENROUTER_URL });

const addressPinnedFor = (provider: EndpointName["provider"], pinned: EndpointName) =>
  (pinned.provider ?? provider) === provider ? pinned.baseUrl : undefined;

function withFields(saved: Saved, change: SettingsChange): Saved {
  if (change.apiKey && !addressOf(saved)) {
    throw new HandoverError({
      code: "invalid-setting",
      problem: "A key is saved for one address, and this provider has none yet.",
      fix: "Send baseUrl together with apiKey.",
      fixOnPage: "Fill in Endpoint too.",
    });
  }
  const set: SettingValues = Object.fromEntries(Object.entries(change).filter(([, value]) => value != null));
  const cleared = Object.entries(change).flatMap(([field, value]) => (value === null ? [field] : []));
  return Object.fromEntries(Object.entries({ ...saved, ...set }).filter(([field]) => !cleared.includes(field)));
}
