import { unescape as unescapeQuery } from "node:querystring";
import { addressOf, modelsOf, providerOf, TIER_MODELS } from "../../core/endpoints.ts";
import { HandoverError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import type { SettingValues } from "../../core/settings-view.ts";
import { DEFAULT_LIMITS } from "../../core/spend.ts";
import { proxyPasswords } from "../../host/outbound/network-variables.ts";
import { type Environment, variable } from "./environment.ts";
import type { Saved } from "./saved-file.ts";
import { endpointsOf, switchEndpoint, whereLastUsed } from "./switch-endpoint.ts";

/** A task mostly waits on a model, so many fit in one process. Builds and renderers have their own limit. */
const DEFAULT_CONCURRENCY = 400;

/** Lays `over` on `under`, with the key and models of the endpoint that results. */
export function overlay(under: Saved, over: SettingValues): Saved {
  const { provider, baseUrl } = over;
  const wanted = baseUrl ? { provider, baseUrl } : provider && whereLastUsed(under, provider);
  const moved = wanted ? switchEndpoint(under, wanted) : under;
  return { ...moved, ...Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined)) };
}

/** The environment over the saved file. `HANDOVER_MODEL` also wins over a saved model of one tier. */
export function overlayEnvironment(saved: Saved, environment: SettingValues): Saved {
  const merged = overlay(saved, environment);
  if (environment.model) for (const field of TIER_MODELS) merged[field] = environment[field];
  return merged;
}

export function resolveSettings(values: Saved, home: string, env: Environment): Settings {
  const { endpoint, unfinishedEndpoint } = endpointOf(values);
  return {
    home,
    endpoint,
    unfinishedEndpoint,
    models: modelsOf(endpoint?.provider, values),
    contextTokens: values.contextTokens,
    maxOutputTokens: values.maxOutputTokens,
    search: searchOf(values, endpoint, env),
    fetchAllow: values.fetchAllow ?? [],
    contact: contactOf(env),
    token: variable(env, "HANDOVER_TOKEN"),
    previewDomain: previewDomainOf(env),
    browserPath: values.browserPath,
    sofficePath: values.sofficePath,
    cacheFolder: variable(env, "HANDOVER_CACHE"),
    concurrency: values.concurrency ?? DEFAULT_CONCURRENCY,
    databaseUrl: databaseUrlOf(env),
    limits: {
      usd: values.budget ?? DEFAULT_LIMITS.usd,
      tokens: values.budgetTokens ?? DEFAULT_LIMITS.tokens,
      stepsPerTask: values.stepsPerTask ?? DEFAULT_LIMITS.stepsPerTask,
      minutesPerTask: values.minutesPerTask ?? DEFAULT_LIMITS.minutesPerTask,
    },
    mode: values.mode ?? "default",
    reading: values.reading ?? true,
    mcpServers: values.mcpServers ?? {},
    secrets: secretsOf(values, env),
  };
}

function endpointOf(values: SettingValues): Pick<Settings, "endpoint" | "unfinishedEndpoint"> {
  const [provider, baseUrl, apiKey] = [providerOf(values), addressOf(values), values.apiKey];
  if (!provider) return { endpoint: null };
  if (!baseUrl) return { endpoint: null, unfinishedEndpoint: { provider, lacks: "address" } };
  if (apiKey || provider === "compatible") return { endpoint: { baseUrl, apiKey, provider } };
  return { endpoint: null, unfinishedEndpoint: { provider, lacks: "key", origin: new URL(baseUrl).origin } };
}

function searchOf(values: SettingValues, endpoint: Settings["endpoint"], env: Environment): Settings["search"] {
  const openRouterKey = endpoint?.provider === "openrouter" ? endpoint.apiKey : variable(env, "OPENROUTER_API_KEY");
  // A local model was chosen for a reason, so a key that merely lies in the environment is not spent on searching.
  const backend = values.search ?? (endpoint?.provider === "openrouter" ? "openrouter" : "wikipedia");
  switch (backend) {
    case "openrouter":
      return { backend, apiKey: openRouterKey };
    case "brave":
      return { backend, apiKey: values.braveApiKey };
    case "tavily":
      return { backend, apiKey: values.tavilyApiKey };
    case "searxng":
      return { backend, url: values.searxngUrl };
    default:
      return { backend };
  }
}

function databaseUrlOf(env: Environment): string | undefined {
  const url = variable(env, "HANDOVER_DATABASE_URL");
  if (!url || /^postgres(ql)?:\/\//.test(url)) return url;
  throw new HandoverError({
    code: "invalid-setting",
    kind: "setup",
    problem: "HANDOVER_DATABASE_URL is not a PostgreSQL URL.",
    fix: "Write it as postgres://user:password@host:5432/database, or unset it to use SQLite.",
  });
}

function previewDomainOf(env: Environment): string | undefined {
  const given = variable(env, "HANDOVER_PREVIEW_DOMAIN");
  const domain = given?.toLowerCase().replace(/^\*?\./, "");
  if (domain === undefined || /^[a-z\d-]+(\.[a-z\d-]+)+$/.test(domain)) return domain;
  throw new HandoverError({
    code: "invalid-setting",
    kind: "setup",
    problem: `HANDOVER_PREVIEW_DOMAIN=${given} is not a domain's name.`,
    fix: "Write it without a scheme or a port, such as handover.example.com.",
  });
}

function contactOf(env: Environment): string | undefined {
  const contact = variable(env, "HANDOVER_CONTACT");
  // It goes into a header, between brackets.
  if (!contact || (/^(https?:\/\/|[^@]+@)./.test(contact) && !/[^\x21-\x7e]|[()]/.test(contact))) return contact;
  throw new HandoverError({
    code: "invalid-setting",
    kind: "setup",
    problem: `HANDOVER_CONTACT=${contact} is not an email address or a URL.`,
    fix: "Write one address without spaces, brackets or accents, such as you@example.com.",
  });
}

function secretsOf(values: Saved, env: Environment): string[] {
  const servers = Object.values(values.mcpServers ?? {});
  const endpoints = [values, ...endpointsOf(values)];
  const urls = [
    ...endpoints.map(({ baseUrl }) => baseUrl),
    values.searxngUrl,
    variable(env, "HANDOVER_DATABASE_URL"),
    ...servers.map((server) => ("url" in server ? server.url : undefined)),
  ];
  const addresses = urls.flatMap((url) => (url && URL.canParse(url) ? new URL(url) : []));
  const namedKeys = servers
    .flatMap((server) => Object.entries(("url" in server ? server.headers : server.env) ?? {}))
    .concat(addresses.flatMap(({ searchParams }) => [...searchParams]))
    .filter(([name]) => /key|token|secret|pass|auth|credential/i.test(name))
    .map(([, value]) => value.replace(/^Bearer /i, ""));
  const secrets = [
    ...endpoints.map(({ apiKey }) => apiKey),
    values.braveApiKey,
    values.tavilyApiKey,
    ...["OPENROUTER_API_KEY", "HANDOVER_API_KEY", "HANDOVER_TOKEN", "PGPASSWORD"].map((name) => variable(env, name)),
    ...proxyPasswords(env),
    ...addresses.flatMap(({ password }) => [password, unescapeQuery(password)]),
    ...namedKeys,
  ];
  return [...new Set(secrets.filter((secret): secret is string => Boolean(secret)))];
}
