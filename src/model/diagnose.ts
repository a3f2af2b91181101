import { problemOf } from "../core/errors.ts";
import { missingModel } from "../core/missing-model.ts";
import type { Settings } from "../core/settings.ts";
import type { Availability } from "../host/availability.ts";
import { askForCall, failed, judgeToolCall, judgeWindow, probePicture } from "./diagnosis/probes.ts";
import { startTrial } from "./diagnosis/trial.ts";
import type { ModelTier } from "./models.ts";

export { modelsOnTrial } from "./diagnosis/trial.ts";

export type Diagnosis = { name: string } & Availability;

export function unavailable(name: string, error: unknown): Diagnosis {
  return { name, ...failed(error) };
}

/** Makes one small call. A text tier is tested for its endpoint, tool calls and window; vision with a picture. */
export async function diagnoseModel(settings: Settings, tier: ModelTier): Promise<Diagnosis[]> {
  const { endpoint, models } = settings;
  if (!endpoint || !models[tier]) return [{ name: "Endpoint", available: false, ...whyUnset(settings, tier) }];
  const trial = startTrial(settings, tier);
  const reached: Diagnosis = {
    name: "Endpoint",
    available: true,
    detail: `${trial.model} answers at ${endpoint.baseUrl}`,
  };
  try {
    if (tier === "vision") return [reached, { name: "Vision", ...(await probePicture(trial)) }];
    return [
      reached,
      { name: "Tool calls", ...judgeToolCall(trial, await askForCall(trial)) },
      { name: "Context window", ...judgeWindow(await trial.models.window(tier), settings) },
    ];
  } catch (error) {
    const blind = problemOf(error).code === "no-vision";
    return blind ? [reached, unavailable("Vision", error)] : [unavailable("Endpoint", error)];
  }
}

function whyUnset(settings: Settings, tier: ModelTier) {
  const missing = missingModel(settings);
  if (missing) return { problem: missing.problem, fix: missing.fix, fixOnPage: missing.fixOnPage };
  return {
    problem: `No model is set for the ${tier} tier.`,
    fix: `Set HANDOVER_MODEL_${tier.toUpperCase()}.`,
    fixOnPage: `Name a ${tier} model in Settings.`,
  };
}
