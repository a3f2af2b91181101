import { onTestFinished } from "vitest";
import { createGateway } from "../../src/model/gateway.ts";
import { serveModel } from "./scripted-model.ts";

export * from "./scripted-model.ts";

/** Takes turns in order, or one function `(request) => turn` for all of them. Closed when the test ends. */
export function startModel(...turns) {
  return startModelWith({}, ...turns);
}

/** The same, with the options of `serveModel`. */
export async function startModelWith(options, ...turns) {
  const model = await serveModel(turns.length === 1 && typeof turns[0] === "function" ? turns[0] : turns, options);
  onTestFinished(model.close);
  return model;
}

/** The settings that point at a scripted model. Each tier's model is named after the tier. */
export function modelSettings({ baseUrl }, { vision = false } = {}) {
  return {
    endpoint: { baseUrl, provider: "compatible" },
    models: { cheap: "cheap", standard: "standard", strong: "strong", ...(vision && { vision: "vision" }) },
  };
}

/** The real gateway with no budget, for a context's `models`. */
export function modelsFor(settings, binding = {}) {
  return createGateway(settings, { backoffMs: 1 }).bind({
    meter: { reserve: async () => ({ settle: async () => {} }) },
    signal: new AbortController().signal,
    trace: () => {},
    ...binding,
  });
}
