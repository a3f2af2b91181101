import { HandoverError } from "../../core/errors.ts";
import { PROVIDERS } from "../../core/providers.ts";
import type { Settings } from "../../core/settings.ts";
import { OPENROUTER_URL, type SettingValues } from "../../core/settings-view.ts";
import { DEFAULT_LIMITS } from "../../core/spend.ts";
import { type Environment, sameOrigin, variable } from "./environment.ts";
import type { Saved } from "./saved-file.ts";

/** A task mostly waits on a model, so many fit in one process. Builds and renderers have their own limit. */
const DEFAULT_CONCURRENCY = 400;

const TIER_MODELS = ["cheapModel", "standardModel", "strongModel"] as const;

/** Lays `over` on `under`. A key and the names of models belong to their endpoint, and stay behind when it changes. */
export function overlay(under: Saved, over: SettingValues): Saved {
  const kept = { ...under };
  if (over.baseUrl && under.baseUrl && !sameOrigin(over.baseUrl, under.baseUrl)) {
    for (const field of ["model", ...TIER_MODELS, "visionModel", "contextTokens"] as const) delete kept[field];
  }
  if (over.baseUrl && !sameOrigin(over.baseUrl, under.baseUrl)) delete kept.apiKey;
  return { ...kept, ...over };
}

/** The environment over the saved file. `HANDOVER_MODEL` also wins over a saved model of one tier. */
export function overlayEnvironment(saved: Saved, environment: SettingValues): Saved {
  const kept = { ...saved };
  if (environment.model) for (const field of TIER_MODELS) delete kept[field];
  return overlay(kept, environment);
}

export function resolveSettings(values: Saved, home: string, env: Environment): Settings {
  const endpoint = endpointOf(values);
  const models = {
    cheap: values.cheapModel ?? values.model,
    standard: values.standardModel ?? values.model,
    strong: values.strongModel ?? values.model,
    vision: values.visionModel,
  };
  return {
    home,
    endpoint,
    models: {
      ...(endpoint && PROVIDERS[endpoint.provider].models),
      ...Object.fromEntries(Object.entries(models).filter(([, model]) => model)),
    },
    contextTokens: values.contextTokens,
    search: searchOf(values, endpoint, env),
    fetchAllow: values.fetchAllow ?? [],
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

function endpointOf({ baseUrl, apiKey }: SettingValues): Settings["endpoint"] {
  if (!baseUrl) return null;
  if (!sameOrigin(baseUrl, OPENROUTER_URL)) return { baseUrl, apiKey, provider: "compatible" };
  return apiKey ? { baseUrl, apiKey, provider: "openrouter" } : null;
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

function secretsOf(values: Saved, env: Environment): string[] {
  const servers = Object.values(values.mcpServers ?? {});
  const urls = [
    values.baseUrl,
    values.searxngUrl,
    variable(env, "HANDOVER_DATABASE_URL"),
    ...servers.map((server) => ("url" in server ? server.url : undefined)),
  ];
  const serverKeys = servers
    .flatMap((server) => Object.entries(("url" in server ? server.headers : server.env) ?? {}))
    .filter(([name]) => /key|token|secret|pass|auth|credential/i.test(name))
    .map(([, value]) => value.replace(/^Bearer /i, ""));
  const secrets = [
    values.apiKey,
    values.braveApiKey,
    values.tavilyApiKey,
    ...["OPENROUTER_API_KEY", "HANDOVER_API_KEY", "HANDOVER_TOKEN"].map((name) => variable(env, name)),
    ...urls.map((url) => (url && URL.canParse(url) ? new URL(url).password : undefined)),
    ...serverKeys,
  ];
  return [...new Set(secrets.filter((secret): secret is string => Boolean(secret)))];
}
