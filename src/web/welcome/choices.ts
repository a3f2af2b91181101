import { providerOf } from "../../core/endpoints.ts";
import { PROVIDERS, type Provider } from "../../core/providers.ts";
import type { LocalServer, SettingsView } from "../../core/settings-view.ts";

/** One way to a model that the first screen offers. */
export type Choice = {
  id: string;
  provider: Provider;
  name: string;
  about: string;
  /** Where a key is made, and how one starts. */
  keys?: { url: string; placeholder: string };
  /** A server that was found on this machine. */
  server?: LocalServer;
};

const hosted = (provider: Provider, about: string, keys?: Choice["keys"]): Choice => ({
  id: provider,
  provider,
  name: PROVIDERS[provider].name,
  about,
  keys,
});

const HOSTED = [
  hosted("openrouter", "Many models, and web search", { url: "https://openrouter.ai/keys", placeholder: "sk-or-…" }),
  hosted("anthropic", "Claude", { url: "https://console.anthropic.com/settings/keys", placeholder: "sk-ant-…" }),
  hosted("openai", "GPT", { url: "https://platform.openai.com/api-keys", placeholder: "sk-…" }),
  hosted("google", "Gemini", { url: "https://aistudio.google.com/apikey", placeholder: "" }),
  hosted("azure", "Your own deployments"),
];

export const NO_LOCAL_SERVER: Choice = {
  id: "local",
  provider: "compatible",
  name: "Local server",
  about: "Ollama, LM Studio, llama.cpp",
};

const OTHER: Choice = { id: "compatible", provider: "compatible", name: "Other endpoint", about: "OpenAI-compatible" };

export function mayUseLocalServer({ locked, values }: SettingsView): boolean {
  return !locked.baseUrl && (!locked.provider || values.provider === "compatible");
}

/** The variable that settles the provider, by naming it or its address. */
export const decidedBy = ({ locked }: SettingsView): string | undefined => locked.provider ?? locked.baseUrl;

/** What the environment leaves open. */
export function choicesFor(view: SettingsView, servers: LocalServer[]): Choice[] {
  const found = servers.map((server) => ({
    ...NO_LOCAL_SERVER,
    id: server.baseUrl,
    name: server.name,
    about: `Found on port ${new URL(server.baseUrl).port}`,
    server,
  }));
  const local = found.length > 0 ? found : [NO_LOCAL_SERVER];
  const all = [...HOSTED, ...(mayUseLocalServer(view) ? local : []), OTHER];
  // Any other provider's key would be sent to the environment's address.
  return decidedBy(view) ? all.filter(({ provider }) => provider === providerOf(view.values)) : all;
}

/** The user's own choice, else what is half set up already, else a server that needs nothing typed. */
export function chosenAmong(choices: Choice[], view: SettingsView, id: string | undefined): Choice {
  const preferences: ((choice: Choice) => unknown)[] = [
    (choice) => choice.id === id,
    ({ server }) => server && (id === NO_LOCAL_SERVER.id || server.baseUrl === view.values.baseUrl),
    (choice) => choice.id === providerOf(view.values),
    ({ server }) => server?.models.length,
  ];
  return preferences.map((prefers) => choices.find(prefers)).find(Boolean) ?? choices[0] ?? OTHER;
}
