import { addressOf, sameOrigin, TIER_MODELS } from "../../core/endpoints.ts";
import { HandoverError } from "../../core/errors.ts";
import { validate } from "../../core/faults.ts";
import { OPENROUTER_URL, type SettingValues, SettingValuesSchema } from "../../core/settings-view.ts";

export type Environment = Record<string, string | undefined>;

type Field = keyof SettingValues;

const asNumber = (text: string) => (Number.isNaN(Number(text)) ? text : Number(text));
const asList = (text: string) => text.split(/[,\s]+/).filter(Boolean);
const asChoice = (text: string) => text.toLowerCase();
const asSwitch = (text: string) => (/^(1|on|true)$/i.test(text) ? true : /^(0|off|false)$/i.test(text) ? false : text);

const VARIABLES: [variable: string, field: Field, read?: (text: string) => unknown][] = [
  ["HANDOVER_PROVIDER", "provider", asChoice],
  ["HANDOVER_BASE_URL", "baseUrl"],
  ["HANDOVER_MODEL", "model"],
  ["HANDOVER_MODEL_CHEAP", "cheapModel"],
  ["HANDOVER_MODEL_STANDARD", "standardModel"],
  ["HANDOVER_MODEL_STRONG", "strongModel"],
  ["HANDOVER_MODEL_VISION", "visionModel"],
  ["HANDOVER_CONTEXT_TOKENS", "contextTokens", asNumber],
  ["HANDOVER_MAX_OUTPUT_TOKENS", "maxOutputTokens", asNumber],
  ["HANDOVER_SEARCH", "search", asChoice],
  ["BRAVE_API_KEY", "braveApiKey"],
  ["TAVILY_API_KEY", "tavilyApiKey"],
  ["SEARXNG_URL", "searxngUrl"],
  ["HANDOVER_FETCH_ALLOW", "fetchAllow", asList],
  ["HANDOVER_BROWSER", "browserPath"],
  ["HANDOVER_SOFFICE", "sofficePath"],
  ["HANDOVER_CONCURRENCY", "concurrency", asNumber],
  ["HANDOVER_BUDGET", "budget", asNumber],
  ["HANDOVER_BUDGET_TOKENS", "budgetTokens", asNumber],
  ["HANDOVER_READING", "reading", asSwitch],
];

/** A variable that is empty counts as unset, as it does in a Compose file. */
export function variable(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export type EnvironmentValues = { values: SettingValues; variables: Partial<Record<Field, string>> };

/** What the environment sets, and which variable set it. */
export function readEnvironment(env: Environment): EnvironmentValues {
  const read: EnvironmentValues = { values: {}, variables: {} };
  const take = (name: string, field: Field, value: unknown) => {
    Object.assign(read.values, parseVariable(name, field, value));
    read.variables[field] = name;
  };
  for (const [name, field, convert = String] of VARIABLES) {
    const text = variable(env, name);
    if (text) take(name, field, convert(text));
  }
  if (read.values.model) for (const field of TIER_MODELS) read.variables[field] ??= "HANDOVER_MODEL";
  // A key takes its address with it, or it would follow whatever endpoint the Settings page names.
  const takeKey = (name: string, address: string | undefined) => {
    const key = variable(env, name);
    if (!key || !address) return false;
    if (!read.values.baseUrl) take(name, "baseUrl", address);
    take(name, "apiKey", key);
    return true;
  };
  const { provider, baseUrl = OPENROUTER_URL } = read.values;
  const hasKey = takeKey("HANDOVER_API_KEY", addressOf(read.values));
  const wantsOpenRouter = provider ? provider === "openrouter" && !hasKey : true;
  if (wantsOpenRouter && sameOrigin(baseUrl, OPENROUTER_URL) && takeKey("OPENROUTER_API_KEY", baseUrl) && !provider) {
    take("OPENROUTER_API_KEY", "provider", "openrouter");
  }
  return read;
}

function parseVariable(name: string, field: Field, value: unknown): SettingValues {
  const read = validate(SettingValuesSchema, { [field]: value });
  if (!read.faults) return read.value;
  const shown = name.endsWith("_KEY") ? name : `${name}=${value}`;
  throw new HandoverError({
    code: "invalid-setting",
    kind: "setup",
    problem: `${shown} is not valid: it ${read.faults[0]?.problem.replace(/^is .*, but /, "")}.`,
    fix: `Correct ${name} in the environment, or unset it.`,
  });
}
