import { z } from "zod";
import type { Settings } from "../../core/settings.ts";
import type { LocalServer } from "../../core/settings-view.ts";
import { sendOut } from "../../host/outbound.ts";
import { addressOf, type Endpoint, withQuery } from "../address.ts";
import { listModels } from "../look-up.ts";

const LOCAL_SERVERS = [
  { name: "Ollama", baseUrl: "http://127.0.0.1:11434/v1" },
  { name: "LM Studio", baseUrl: "http://127.0.0.1:1234/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:9931/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1" },
];

const LOCAL_SERVER_MS = 1500;
const LIST_MS = 5000;
const NOT_FOR_CHAT = /embed|whisper|dall-e|moderation|\btts\b/i;

const ClaudeList = z
  .object({ data: z.array(z.object({ id: z.string() })) })
  .transform(({ data }) => data.map(({ id }) => id));
const GeminiList = z
  .object({
    models: z.array(z.object({ name: z.string(), supportedGenerationMethods: z.array(z.string()).default([]) })),
  })
  .transform(({ models }) =>
    models
      .filter((model) => model.supportedGenerationMethods.includes("generateContent"))
      .map(({ name }) => name.replace(/^models\//, "")),
  );

/** The models that an endpoint can chat with, or null where it does not tell. */
export async function offeredModels(endpoint: Settings["endpoint"], timeoutMs = LIST_MS): Promise<string[] | null> {
  const ids = endpoint && (await idsAt(endpoint, timeoutMs).catch(() => null));
  return ids?.filter((id) => !NOT_FOR_CHAT.test(id)) ?? null;
}

async function idsAt(endpoint: Endpoint, timeoutMs: number): Promise<string[] | undefined> {
  const { provider, apiKey = "" } = endpoint;
  const get = async (route: string, headers: Record<string, string>) => {
    const address = addressOf(endpoint);
    // A redirect would carry a key in these headers to another origin.
    const init = { headers, redirect: "error" as const, signal: AbortSignal.timeout(timeoutMs) };
    return (await sendOut(withQuery(address.root + route, address), init)).json();
  };
  switch (provider) {
    case "azure":
      // It lists what could be deployed, not what was.
      return undefined;
    case "anthropic":
      return ClaudeList.parse(
        await get("/models?limit=1000", { "x-api-key": apiKey, "anthropic-version": "2023-06-01" }),
      );
    case "google":
      return GeminiList.parse(await get("/models?pageSize=1000", { "x-goog-api-key": apiKey }));
    default:
      return (await listModels(endpoint, timeoutMs))?.map(({ id }) => id);
  }
}

/** The candidates that answer, each with its models. */
export async function findLocalServers(candidates = LOCAL_SERVERS): Promise<LocalServer[]> {
  const found = candidates.map(async (server) => {
    const models = await offeredModels({ provider: "compatible", baseUrl: server.baseUrl }, LOCAL_SERVER_MS);
    return models ? [{ ...server, models }] : [];
  });
  return (await Promise.all(found)).flat();
}
