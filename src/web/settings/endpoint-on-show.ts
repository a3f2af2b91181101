import { addressOf, type EndpointName, findEndpoint, MODEL_FIELDS, providerOf } from "../../core/endpoints.ts";
import { PROVIDERS, type Provider } from "../../core/providers.ts";
import type { SettingsChange, SettingsView, SettingValues } from "../../core/settings-view.ts";

type ModelField = (typeof MODEL_FIELDS)[number];

export type EndpointFields = Pick<SettingsChange, "baseUrl" | "apiKey" | ModelField>;

/**
 * What was typed, with the endpoint that it was typed for: so it does not follow when another is put in use.
 * `origin` stands for the saved address, which may hold secrets. It is empty where no address was set.
 */
export type EndpointDraft = EndpointFields & { provider?: Provider; origin: string };

export type EndpointOnShow = {
  /** What each field holds: what was typed, else what is saved for this endpoint. */
  values: Pick<SettingValues, "baseUrl" | ModelField> & { provider: Provider };
  isSaved: boolean;
  hasKey: boolean;
  /** The change that tests or saves exactly that. It names the endpoint, whatever another tab has saved meanwhile. */
  request: SettingsChange;
};

/** The draft that was kept, else a blank one for `start`. It lapses if the environment now sets another endpoint. */
export function draftOf({ locked }: SettingsView, start: EndpointName, kept: Partial<EndpointDraft>): EndpointDraft {
  const blank = blankDraft(start);
  const { origin } = kept;
  const lapsed = (locked.baseUrl && origin !== blank.origin) || (locked.provider && kept.provider !== blank.provider);
  return origin === undefined || lapsed ? blank : { ...kept, origin };
}

export function blankDraft({ provider, baseUrl }: EndpointName): EndpointDraft {
  return { provider, origin: baseUrl ? new URL(baseUrl).origin : "" };
}

/** Where choosing a provider leads: to the environment's address, else to the gateway last used with it, if any. */
export function lastUsedWith({ endpoints, locked, values }: SettingsView, provider: Provider): EndpointName {
  if (locked.baseUrl) return { provider, baseUrl: values.baseUrl };
  const address = endpoints.find((endpoint) => providerOf(endpoint) === provider)?.baseUrl;
  return { provider, baseUrl: address === PROVIDERS[provider].baseUrl ? undefined : address };
}

export function endpointOnShow(view: SettingsView, draft: EndpointDraft): EndpointOnShow {
  const { provider: named, origin: _origin, ...typed } = draft;
  const baseUrl = addressOnShow(view, draft);
  const provider = providerOf({ provider: named, baseUrl }) ?? "openrouter";
  const saved = findEndpoint(view.endpoints, { provider, baseUrl }, typed.apiKey);
  const shown = { ...saved, ...typed };
  const models = MODEL_FIELDS.map((field) => [field, (field in view.locked ? view.values : shown)[field] ?? undefined]);
  return {
    values: { ...Object.fromEntries(models), provider, baseUrl },
    isSaved: Boolean(saved),
    hasKey: Boolean(view.locked.apiKey || saved?.hasKey),
    request: { provider, ...unlocked(view, { ...typed, baseUrl: baseUrl?.trim() || null }) },
  };
}

function addressOnShow(view: SettingsView, { provider, origin, baseUrl }: EndpointDraft): string | undefined {
  if (view.locked.baseUrl) return view.values.baseUrl;
  if (baseUrl !== undefined || !origin) return baseUrl ?? undefined;
  const name = { provider: providerOf({ provider, baseUrl: origin }), baseUrl: origin };
  return addressOf(findEndpoint(view.endpoints, name) ?? name);
}

export function unlocked({ locked }: SettingsView, change: SettingsChange): SettingsChange {
  return Object.fromEntries(Object.entries(change).filter(([field]) => !(field in locked)));
}
