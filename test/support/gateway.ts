import { z } from "zod";
import { testSettings } from "./contexts.ts";
import { modelSettings, modelsFor } from "./model-server.ts";

export const question = { tier: "cheap", system: "Be brief.", prompt: "Hello?" };
export const plan = { ...question, name: "plan", schema: z.object({ title: z.string(), note: z.string().optional() }) };
const tools = [{ name: "look", description: "Look.", parameters: { type: "object" } }];
export const conversation = (...messages) => ({
  ...question,
  tools,
  messages: () => [{ role: "user", content: "Go." }, ...messages],
});

/** The real gateway on a scripted model, with what it traced, reserved and paid. */
export function connect(model, overrides = {}, binding = {}) {
  const [traced, reserved, settled] = [[], [], []];
  const meter = {
    async reserve(estimate) {
      reserved.push(estimate);
      return { settle: async (usage) => settled.push(usage) };
    },
  };
  const settings = testSettings({ ...modelSettings(model), ...overrides });
  const models = modelsFor(settings, { meter, trace: ({ message }) => traced.push(message), ...binding });
  return { models, traced, reserved, settled };
}

export const openRouter = ({ baseUrl }) => ({
  endpoint: { baseUrl, provider: "openrouter", apiKey: "sk-or-secret-key" },
  models: { cheap: "anthropic/claude", strong: "openai/gpt" },
});
