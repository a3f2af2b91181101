import { z } from "zod";
import { sendOut } from "../host/outbound.ts";
import { apiAddressOf, type Endpoint, withQuery } from "./address.ts";

type Server = Pick<Endpoint, "baseUrl" | "apiKey">;

const LOOKUP_MS = 5000;
const LOAD_MS = 120_000;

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

/** An OpenAI-compatible list. Null where the endpoint has none: only /chat/completions is required of it. */
export async function listModels(server: Server, ms = LOOKUP_MS) {
  return (await lookUp(server, "/models", ModelList, { ms }))?.data ?? null;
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
export async function askLocalServer(endpoint: Endpoint, model: string) {
  const server = { ...endpoint, baseUrl: endpoint.baseUrl.replace(/\/v1\/*(?=\?|$)/, "") };

  const askOllama = () => lookUp(server, "/api/ps", Ollama);
  const [llamaCpp, ollama, lmStudio] = await Promise.all([
    lookUp(server, "/props", LlamaCpp),
    askOllama(),
    lookUp(server, "/api/v1/models", LmStudio),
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
    await lookUp(server, "/api/generate", z.unknown(), { ms: LOAD_MS, body: { model, stream: false } });
  const running = loaded(ollama) ?? loaded(await askOllama());
  // Ollama does not stop at the end of its window: it forgets the start, and writes on.
  return { ollama: true, needsOutputLimit: true, window: running?.context_length ?? OLLAMA_DEFAULT_WINDOW };
}

/** `keyHeaders` stand in for the bearer token. */
type LookUp = { ms?: number; body?: object; keyHeaders?: Record<string, string> };

/** What a route answers, or null where it is missing, slow or of another shape. */
export async function lookUp<Value>(
  server: Server,
  route: string,
  schema: z.ZodType<Value>,
  { ms = LOOKUP_MS, body, keyHeaders }: LookUp = {},
) {
  try {
    const address = apiAddressOf(server);
    const response = await sendOut(withQuery(address.root + route, address), {
      headers: keyHeaders ?? (server.apiKey ? { authorization: `Bearer ${server.apiKey}` } : {}),
      // A redirect to another origin loses a bearer token, but would carry along a key in any other header.
      redirect: keyHeaders ? "error" : "follow",
      signal: AbortSignal.timeout(ms),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    return schema.parse(await response.json());
  } catch {
    // Most servers have few of these routes. One that is down is reported by the model call that follows.
    return null;
  }
}
