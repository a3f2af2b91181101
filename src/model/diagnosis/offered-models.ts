import type { Settings } from "../../core/settings.ts";
import type { LocalServer } from "../../core/settings-view.ts";
import { listModels } from "../profile.ts";

const LOCAL_SERVERS = [
  { name: "Ollama", baseUrl: "http://127.0.0.1:11434/v1" },
  { name: "LM Studio", baseUrl: "http://127.0.0.1:1234/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:9931/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1" },
];

const LOCAL_SERVER_MS = 1500;
const NOT_FOR_CHAT = /embed|whisper|dall-e|moderation|\btts\b/i;

/** The models that an endpoint can chat with, or null where it does not tell. */
export async function offeredModels(endpoint: Settings["endpoint"], timeoutMs?: number): Promise<string[] | null> {
  // Azure lists what could be deployed, not what was.
  if (!endpoint || endpoint.provider === "azure") return null;
  return (await listModels(endpoint, timeoutMs))?.map(({ id }) => id).filter((id) => !NOT_FOR_CHAT.test(id)) ?? null;
}

/** The candidates that answer, each with its models. */
export async function findLocalServers(candidates = LOCAL_SERVERS): Promise<LocalServer[]> {
  const found = candidates.map(async (server) => {
    const models = await offeredModels({ provider: "compatible", baseUrl: server.baseUrl }, LOCAL_SERVER_MS);
    return models ? [{ ...server, models }] : [];
  });
  return (await Promise.all(found)).flat();
}
