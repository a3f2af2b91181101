import { type Endpoint, isChatProvider } from "./address.ts";
import { askLocalServer, listModels } from "./look-up.ts";
import { fromPriceList, type Price } from "./price-list.ts";

/** What is known about one model at one endpoint, for one key. Calls add to it. */
export type Profile = {
  /** In tokens, where the endpoint or the price list tells. */
  window?: number;
  /** A smaller size that a refusal named. */
  statedWindow?: number;
  maxOutput?: number;
  maxPictures?: number;
  price?: Price;
  sees?: boolean;
  /** Ollama sends nothing while it writes a tool call. */
  ollama?: boolean;
  /** In tokens, and in US dollars: the most that one call has taken so far. */
  longestReply: number;
  maxCallCost?: number;
  lacksTools?: boolean;
  lacksReasoning?: boolean;
  refusesSchema?: boolean;
  refusesUsage?: boolean;
  needsOutputLimit?: boolean;
  outputLimitField?: string;
  /** A compatible endpoint that takes this model's tools only at `/responses`. */
  needsResponses?: boolean;
  /** A user's message may not follow a tool's. */
  needsTurnAfterTools?: boolean;
  wantsReasoningContent?: boolean;
};

const KEPT_MS = 10 * 60_000;
/** For a model that is newer than the price list, or an Azure deployment with a name of its own. */
const HOSTED_WINDOW = 200_000;

const profiles = new Map<string, { profile: Promise<Profile>; expires: number }>();

const keyOf = ({ provider, baseUrl, apiKey }: Endpoint, model: string) => [provider, baseUrl, apiKey, model].join(" ");

/** Shared by all tasks of a process for a few minutes, after which a server that was set up anew is seen anew. */
export function profileOf(endpoint: Endpoint, model: string): Promise<Profile> {
  const key = keyOf(endpoint, model);
  const kept = profiles.get(key);
  if (kept && kept.expires > Date.now()) return kept.profile;
  const profile = discover(endpoint, model);
  profiles.set(key, { profile, expires: Date.now() + KEPT_MS });
  return profile;
}

export function forgetProfile(endpoint: Endpoint, model: string): void {
  profiles.delete(keyOf(endpoint, model));
}

async function discover(endpoint: Endpoint, model: string): Promise<Profile> {
  const { provider } = endpoint;
  const known = await fromPriceList(endpoint, model);
  if (!isChatProvider(provider)) {
    return { window: known.window ?? HOSTED_WINDOW, price: known.price, sees: true, longestReply: 0 };
  }
  const listed = await listModels(endpoint);
  const entry = listed?.find(({ id }) => id === model) ?? listed?.find(({ id }) => model.startsWith(`${id}:`));
  const window = entry?.context_length ?? entry?.max_model_len ?? entry?.context_window ?? known.window;
  const pricing = entry?.pricing;
  return {
    window,
    maxOutput: entry?.top_provider?.max_completion_tokens,
    price: pricing ? ({ input, output }) => input * pricing.prompt + output * pricing.completion : known.price,
    sees: entry?.architecture?.input_modalities.includes("image"),
    longestReply: 0,
    ...(listed && !window && provider === "compatible" && (await askLocalServer(endpoint, model))),
  };
}
