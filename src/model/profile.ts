import { z } from "zod";
import type { Settings } from "../core/settings.ts";

export type Endpoint = NonNullable<Settings["endpoint"]>;

/** What is known about one model at one endpoint. Calls add to it. */
export type Profile = {
  /** In tokens, where the endpoint tells. */
  window?: number;
  /** A smaller window, shown by a refusal. */
  provenWindow?: number;
  maxOutput?: number;
  /** US dollars for a token. */
  price?: { input: number; output: number };
  sees?: boolean;
  /** Ollama sends nothing while it writes a tool call, and drops what overflows its window without an error. */
  ollama?: boolean;
  /** In tokens, and in US dollars: the most that one call has taken so far. */
  longestReply: number;
  dearestCall?: number;
  lacksTools?: boolean;
  refusesSchema?: boolean;
  refusesUsage?: boolean;
};

const KEPT_MS = 10 * 60_000;
const LOOKUP_MS = 5000;
const LOAD_MS = 120_000;

const profiles = new Map<string, { profile: Promise<Profile>; expires: number }>();

/** Shared by all tasks of a process for a few minutes, after which a server that was set up anew is seen anew. */
export function profileOf(endpoint: Endpoint, model: string): Promise<Profile> {
  const key = `${endpoint.baseUrl} ${model}`;
  const kept = profiles.get(key);
  if (kept && kept.expires > Date.now()) return kept.profile;
  const profile = discover(endpoint, model);
  profiles.set(key, { profile, expires: Date.now() + KEPT_MS });
  return profile;
}

export function forgetProfile(endpoint: Endpoint, model: string): void {
  profiles.delete(`${endpoint.baseUrl} ${model}`);
}

const maybe = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);
const tokens = maybe(z.int().positive());
const perToken = z.coerce.number().nonnegative();

const ModelList = z.object({
  data: z
    .array(
      z.object({
        id: z.string(),
        context_length: tokens,
        context_window: tokens,
        max_model_len: tokens,
        top_provider: maybe(z.object({ max_completion_tokens: tokens })),
        pricing: maybe(z.object({ prompt: perToken, completion: perToken })),
        architecture: maybe(z.object({ input_modalities: z.array(z.string()) })),
      }),
      // Ollama sends null until a model has been pulled.
    )
    .nullable()
    .transform((models) => models ?? []),
});

/** Null where the endpoint has no list: only /chat/completions is required of it. */
export async function listModels(endpoint: Pick<Endpoint, "baseUrl" | "apiKey">, ms = LOOKUP_MS) {
  return (await lookUp(endpoint, `${endpoint.baseUrl.replace(/\/+$/, "")}/models`, ModelList, { ms }))?.data ?? null;
}

async function discover(endpoint: Endpoint, model: string): Promise<Profile> {
  const listed = await listModels(endpoint);
  const entry = listed?.find(({ id }) => id === model) ?? listed?.find(({ id }) => model.startsWith(`${id}:`));
  const window = entry?.context_length ?? entry?.max_model_len ?? entry?.context_window;
  return {
    window,
    maxOutput: entry?.top_provider?.max_completion_tokens,
    price: entry?.pricing && { input: entry.pricing.prompt, output: entry.pricing.completion },
    sees: entry?.architecture?.input_modalities.includes("image"),
    longestReply: 0,
    ...(listed && !window && endpoint.provider === "compatible" && (await askLocalServer(endpoint, model))),
  };
}

const LlamaCpp = z.object({
  default_generation_settings: z.object({ n_ctx: tokens }),
  chat_template_caps: maybe(z.object({ supports_tool_calls: z.boolean() })),
});
const Ollama = z.object({ models: z.array(z.object({ name: z.string(), context_length: tokens })) });
const LmStudio = z.object({
  models: z.array(
    z.object({
      key: z.string(),
      loaded_instances: z.array(z.object({ id: z.string(), config: z.object({ context_length: tokens }) })),
    }),
  ),
});
const OLLAMA_DEFAULT_WINDOW = 4096;

/** Local servers tell the window in force only through their own routes. */
async function askLocalServer(endpoint: Endpoint, model: string): Promise<Partial<Profile>> {
  const root = endpoint.baseUrl.replace(/\/v1\/*$/, "");
  const askOllama = () => lookUp(endpoint, `${root}/api/ps`, Ollama);
  const [llamaCpp, ollama, lmStudio] = await Promise.all([
    lookUp(endpoint, `${root}/props`, LlamaCpp),
    askOllama(),
    lookUp(endpoint, `${root}/api/v1/models`, LmStudio),
  ]);
  if (llamaCpp) {
    // Where the model's template has no place for tools, llama.cpp drops them without an error.
    const lacksTools = llamaCpp.chat_template_caps?.supports_tool_calls === false;
    return { window: llamaCpp.default_generation_settings.n_ctx, lacksTools };
  }
  if (!ollama) {
    const instances = lmStudio?.models.flatMap(({ key, loaded_instances }) =>
      loaded_instances.filter(({ id }) => id === model || key === model),
    );
    return { window: instances?.[0]?.config.context_length };
  }
  const loaded = (running: typeof ollama | null) =>
    running?.models.find(({ name }) => name === model || name === `${model}:latest`);
  // A request without a prompt only loads the model, which fixes its window.
  if (!loaded(ollama))
    await lookUp(endpoint, `${root}/api/generate`, z.unknown(), { ms: LOAD_MS, body: { model, stream: false } });
  const running = loaded(ollama) ?? loaded(await askOllama());
  return { ollama: true, window: running?.context_length ?? OLLAMA_DEFAULT_WINDOW };
}

async function lookUp<Value>(
  { apiKey }: { apiKey?: string },
  url: string,
  schema: z.ZodType<Value>,
  { ms = LOOKUP_MS, body }: { ms?: number; body?: object } = {},
) {
  try {
    const response = await fetch(url, {
      headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
      signal: AbortSignal.timeout(ms),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    return schema.parse(await response.json());
  } catch {
    return null;
  }
}
