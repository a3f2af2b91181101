import { z } from "zod";
import type { Settings } from "../../core/settings.ts";
import type { LocalServer } from "../../core/settings-view.ts";
import type { Endpoint } from "../address.ts";
import { listModels, lookUp } from "../look-up.ts";

const LOCAL_SERVERS = [
  { name: "Ollama", baseUrl: "http://127.0.0.1:11434/v1" },
  { name: "LM Studio", baseUrl: "http://127.0.0.1:1234/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:9931/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1" },
];

const LOCAL_SERVER_MS = 1500;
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
export async function offeredModels(endpoint: Settings["endpoint"], ms?: number): Promise<string[] | null> {
  const ids = endpoint && (await idsAt(endpoint, ms));
  return ids?.filter((id) => !NOT_FOR_CHAT.test(id)) ?? null;
}

async function idsAt(endpoint: Endpoint, ms?: number): Promise<string[] | null> {
  const { provider, apiKey = "" } = endpoint;
  switch (provider) {
    case "azure":
      // It lists what could be deployed, not what was.
      return null;
    case "anthropic":
      return lookUp(endpoint, "/models?limit=1000", ClaudeList, {
        ms,
        keyHeaders: { "x-api-key": apiKey, "anthropic-version": "2023-06-01" },
      });
    case "google":
      return lookUp(endpoint, "/models?pageSize=1000", GeminiList, { ms, keyHeaders: { "x-goog-api-key": apiKey } });
    default:
      return (await listModels(endpoint, ms))?.map(({ id }) => id) ?? null;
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
