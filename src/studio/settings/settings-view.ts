import { TIERS } from "../../core/plan.ts";
import type { SettingsView } from "../../core/settings-view.ts";
import type { SettingsStore } from "./settings-store.ts";
import { endpointsOf } from "./switch-endpoint.ts";

/** The settings as the page may see them: whether a key is set, never the key. */
export function viewSettings(store: SettingsStore): SettingsView {
  const { endpoint, models, search, limits, mode, reading, home } = store.current();
  const { values, locked } = store.values();
  const { apiKey, braveApiKey, tavilyApiKey, mcpServers = {}, otherEndpoints: _others, ...preferences } = values;
  return {
    values: preferences,
    keys: { apiKey: Boolean(apiKey), braveApiKey: Boolean(braveApiKey), tavilyApiKey: Boolean(tavilyApiKey) },
    endpoints: endpointsOf(values).map(({ apiKey: key, ...known }) => ({ ...known, hasKey: Boolean(key) })),
    locked,
    inForce: {
      ready: endpoint !== null && TIERS.every((tier) => models[tier]),
      provider: endpoint?.provider ?? null,
      models,
      search: search.backend,
      limits,
      mode,
      reading,
    },
    mcpServers: Object.keys(mcpServers),
    home,
  };
}
