import { addressOf, type EndpointName, MODEL_FIELDS, providerOf } from "../../core/endpoints.ts";
import type { Provider } from "../../core/providers.ts";
import type { SettingsChange, SettingsView } from "../../core/settings-view.ts";
import {
  blankDraft,
  draftOf,
  type EndpointDraft,
  type EndpointOnShow,
  endpointOnShow,
  lastUsedWith,
  unlocked,
} from "./endpoint-on-show.ts";
import { useUnsentSettings } from "./use-unsent-settings.ts";

export type TypedSettings = {
  /** What each field holds: what was typed, else what is saved. */
  values: SettingsView["values"] & { provider: Provider };
  /** Whether a key is saved for the endpoint on show. */
  hasKey: boolean;
  /** The change that tests or saves exactly that. Empty while nothing is typed. */
  request: SettingsChange;
  set(change: Omit<SettingsChange, "provider">): void;
  chooseProvider(provider: Provider): void;
  chooseEndpoint(endpoint: EndpointName): void;
  forget(): void;
};

const touchesEndpoint = (fields: object) => ["baseUrl", "apiKey", ...MODEL_FIELDS].some((field) => field in fields);

export const useUnsentEndpoint = () => useUnsentSettings<EndpointDraft>("settings:endpoint");

/** What the Settings page has typed over the saved settings: one endpoint's draft, and all the rest. */
export function useTypedSettings(view: SettingsView): TypedSettings {
  const [typed, type, forgetTyped] = useUnsentSettings<SettingsChange>("settings");
  const [kept, keep, forgetDraft] = useUnsentEndpoint();
  const draft = draftOf(view, view.values, kept);
  const endpoint = withModelsMoved(view, draft);
  const blank = blankDraft(view.values);
  const isUntouched = draft.provider === blank.provider && draft.origin === blank.origin && !touchesEndpoint(draft);
  const rest = unlocked(view, typed);
  const { braveApiKey: _brave, tavilyApiKey: _tavily, ...preferences } = rest;
  const shown = Object.fromEntries(Object.entries(preferences).map(([field, value]) => [field, value ?? undefined]));
  return {
    values: { ...view.values, ...shown, ...endpoint.values },
    hasKey: endpoint.hasKey,
    request: isUntouched ? rest : { ...rest, ...endpoint.request },
    set(change) {
      if (touchesEndpoint(change)) keep({ ...draft, ...change });
      else type({ ...typed, ...change });
    },
    chooseProvider(provider) {
      // While the address stays, this only corrects how it is spoken to. A key is from one provider, so it goes.
      const addressStays = draft.baseUrl || view.locked.baseUrl;
      keep(addressStays ? { ...draft, provider, apiKey: undefined } : blankDraft(lastUsedWith(view, provider)));
    },
    chooseEndpoint: (name) => keep(blankDraft(name)),
    forget() {
      forgetTyped();
      forgetDraft();
    },
  };
}

/** While an address is edited into a new one, the models stay in their fields, and so move with it. */
function withModelsMoved(view: SettingsView, draft: EndpointDraft): EndpointOnShow {
  const shown = endpointOnShow(view, draft);
  const isOtherProvider = addressOf(view.values) && shown.values.provider !== providerOf(view.values);
  if (shown.isSaved || isOtherProvider) return shown;
  const models = Object.fromEntries(MODEL_FIELDS.map((field) => [field, view.values[field]]));
  return endpointOnShow(view, { ...models, ...draft });
}
