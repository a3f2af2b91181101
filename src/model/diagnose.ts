import { problemOf } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { plural, truncate } from "../core/words.ts";
import type { Availability } from "../host/availability.ts";
import { ASSUMED_WINDOW } from "./caller.ts";
import { createGateway } from "./gateway.ts";
import type { Models, ModelTier, Reply } from "./models.ts";
import { forgetProfile, listModels } from "./profile.ts";
import { PROBE_CALL, PROBE_COLOUR, PROBE_SYSTEM, PROBE_TOOL } from "./prompts.ts";

export type Diagnosis = { name: string } & Availability;

export type LocalServer = { name: string; baseUrl: string };

const GREEN_SQUARE =
  "iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAMAAACdt4HsAAAAA1BMVEUAsABDv5NiAAAAG0lEQVRYw+3BgQAAAADDoPlT3+AEVQEAAAB8AxBAAAEZszF2AAAAAElFTkSuQmCC";

export const LOCAL_SERVERS: LocalServer[] = [
  { name: "Ollama", baseUrl: "http://127.0.0.1:11434/v1" },
  { name: "LM Studio", baseUrl: "http://127.0.0.1:1234/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:9931/v1" },
  { name: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1" },
];

const SMALLEST_USEFUL_WINDOW = 8000;
const LOCAL_SERVER_MS = 1500;

/** The candidates that answer, each with the models that it can chat with. */
export async function findLocalServers(candidates = LOCAL_SERVERS): Promise<(LocalServer & { models: string[] })[]> {
  const lists = await Promise.all(candidates.map((server) => listModels(server, LOCAL_SERVER_MS)));
  return candidates.flatMap((server, index) => {
    const models = lists[index]?.map(({ id }) => id).filter((id) => !/embed/i.test(id));
    return models ? [{ ...server, models }] : [];
  });
}

/** The models for a test of the set-up: outside any budget, and quick to give up. */
export function modelsOnTrial(settings: Settings): Models {
  return createGateway(settings, { backoffMs: 50, patience: { firstMs: 90_000, betweenMs: 60_000 } }).bind({
    meter: { reserve: async () => ({ settle: async () => {} }) },
    signal: new AbortController().signal,
    trace: () => {},
  });
}

export function unavailable(name: string, error: unknown): Diagnosis {
  const { problem, fix } = problemOf(error);
  return { name, available: false, problem, fix };
}

/** Makes one small call. A text tier is tested for its endpoint, tool calls and window; vision with a picture. */
export async function diagnoseModel(settings: Settings, tier: ModelTier): Promise<Diagnosis[]> {
  const { endpoint } = settings;
  const model = settings.models[tier] ?? "";
  if (endpoint) forgetProfile(endpoint, model);
  const models = modelsOnTrial(settings);
  const reached: Diagnosis = { name: "Endpoint", available: true, detail: `${model} answers at ${endpoint?.baseUrl}` };
  try {
    if (tier === "vision") return [reached, await judgeVision(models, model)];
    const messages = () => [{ role: "user" as const, content: PROBE_CALL }];
    const reply = await models.converse({ tier, system: PROBE_SYSTEM, tools: [PROBE_TOOL], messages });
    return [reached, judgeToolCall(reply, model), judgeWindow(await models.window(tier), settings)];
  } catch (error) {
    const blind = problemOf(error).code === "no-vision";
    return blind ? [reached, unavailable("Vision", error)] : [unavailable("Endpoint", error)];
  }
}

function judgeToolCall({ calls, text }: Reply, model: string): Diagnosis {
  const name = "Tool calls";
  if (calls.some((call) => call.name === PROBE_TOOL.name)) return { name, available: true, detail: "They work" };
  if (new RegExp(`("name":\\s*"|<function=)${PROBE_TOOL.name}`).test(text)) {
    return { name, available: true, detail: "They come as text, which Handover reads" };
  }
  return {
    name,
    available: false,
    problem: `Asked to call a tool, ${model} answered "${truncate(text, 120)}".`,
    fix: "Choose a model that was trained for tool use.",
  };
}

function judgeWindow(window: number, { contextTokens }: Settings): Diagnosis {
  const name = "Context window";
  const size = plural(window, "token");
  if (window < SMALLEST_USEFUL_WINDOW) {
    return {
      name,
      available: false,
      problem: `The window is ${size}, which leaves an agent little room beside its instructions.`,
      fix: "Load the model with 32,000 or more: OLLAMA_CONTEXT_LENGTH for Ollama, -c for llama.cpp, Context Length in LM Studio.",
    };
  }
  const assumed = window === ASSUMED_WINDOW && !contextTokens;
  const detail = assumed ? `${size} assumed. If the model has another size, set HANDOVER_CONTEXT_TOKENS` : size;
  return { name, available: true, detail };
}

async function judgeVision(models: Models, model: string): Promise<Diagnosis> {
  const picture = { type: "image" as const, data: Buffer.from(GREEN_SQUARE, "base64"), mediaType: "image/png" };
  const prompt = [{ type: "text" as const, text: PROBE_COLOUR }, picture];
  const answer = await models.text({ tier: "vision", system: PROBE_SYSTEM, prompt });
  if (/green|lime/i.test(answer)) return { name: "Vision", available: true, detail: "It saw the test picture" };
  return {
    name: "Vision",
    available: false,
    problem: `Shown a green square, ${model} answered "${truncate(answer, 120)}".`,
    fix: "Name a model that can see, in Settings or with HANDOVER_MODEL_VISION. llama.cpp also needs --mmproj.",
  };
}
