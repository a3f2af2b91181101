import { addressOf, type EndpointName, findEndpoint, MODEL_FIELDS, providerOf } from "../../core/endpoints.ts";
import { PROVIDERS, type Provider } from "../../core/providers.ts";
import type { SettingsChange, SettingsView } from "../../core/settings-view.ts";

export type OnShow = {
  /** What each field holds: what was typed, else what is saved for the endpoint on show. */
  values: SettingsView["values"] & { provider: Provider };
  /** Whether a key is saved for the endpoint on show. */
  hasKey: boolean;
  /** The change that tests or saves exactly that. */
  request: SettingsChange;
};

export function onShow(view: SettingsView, change: SettingsChange): OnShow {
  const { apiKey: _apiKey, braveApiKey: _brave, tavilyApiKey: _tavily, ...preferences } = change;
  const typed = Object.fromEntries(Object.entries(preferences).map(([field, value]) => [field, value ?? undefined]));
  const name: EndpointName = { ...view.values, ...typed };
  const provider = providerIn(name);
  if (!("provider" in change || "baseUrl" in change)) {
    // Naming the provider says that the key is for the address that the environment sets.
    const request = change.apiKey && "baseUrl" in view.locked ? { ...change, provider } : change;
    return { values: { ...view.values, ...typed, provider }, hasKey: view.keys.apiKey, request };
  }

  const known = findEndpoint(view.endpoints, { provider, baseUrl: name.baseUrl });
  // While an address is being edited, the models stay in their fields, and so move with it.
  const movesOn = !addressOf(view.values) || provider === providerIn(view.values);
  const saved = known ?? (movesOn ? view.values : undefined);
  const models = MODEL_FIELDS.map((field) => [field, (field in view.locked ? view.values : saved)?.[field]]);
  const values: OnShow["values"] = { ...view.values, ...Object.fromEntries(models), ...typed, provider };
  const sent = (["baseUrl", ...MODEL_FIELDS] as const).filter((field) => !(field in view.locked));
  return {
    values,
    hasKey: "apiKey" in view.locked || Boolean(known?.hasKey),
    request: { ...change, provider, ...Object.fromEntries(sent.map((field) => [field, values[field] ?? null])) },
  };
}

/** The address last used with a provider, unless that is simply its own. */
export function lastAddressOf({ endpoints }: SettingsView, provider: Provider): string | undefined {
  const address = endpoints.find((endpoint) => endpoint.provider === provider)?.baseUrl;
  return address === PROVIDERS[provider].baseUrl ? undefined : address;
}

const providerIn = (name: EndpointName) => providerOf(name) ?? "openrouter";
