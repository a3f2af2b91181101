import { TIERS } from "../../core/plan.ts";
import type { Settings } from "../../core/settings.ts";
import { createGateway } from "../gateway.ts";
import type { Models, ModelTier, Usage } from "../models.ts";
import { forgetProfile } from "../profile.ts";

/** One model under test, and the tier by which it is reached. */
export type Trial = { models: Models; model: string; tier: ModelTier };

type TrialOptions = { signal?: AbortSignal; onUsage?(usage: Usage): void };

const TIMING = { backoffMs: 50, longestWaitMs: 10_000, stallTimeouts: { firstByteMs: 90_000, idleMs: 60_000 } };

/** The models for a test of the set-up: outside any budget, and quick to give up. */
export function modelsOnTrial(settings: Settings, { signal, onUsage }: TrialOptions = {}): Models {
  return createGateway(settings, TIMING).bind({
    meter: { reserve: async () => ({ settle: async (usage) => onUsage?.(usage) }) },
    signal: signal ?? new AbortController().signal,
    trace: () => {},
  });
}

/** Starts from nothing known about the model, since the user may just have changed its server. */
export function startTrial(settings: Settings, tier: ModelTier, options?: TrialOptions): Trial {
  const model = settings.models[tier] ?? "";
  if (settings.endpoint) forgetProfile(settings.endpoint, model);
  return { models: modelsOnTrial(settings, options), model, tier };
}

export type ModelInUse = { model: string; tiers: [ModelTier, ...ModelTier[]] };

/** Each model once, since every probe is a paid call. One that only serves vision has that as its first tier. */
export function modelsInUse({ models }: Settings): ModelInUse[] {
  const inUse: ModelInUse[] = [];
  for (const tier of [...TIERS, "vision"] as const) {
    const model = models[tier];
    const listed = inUse.find((entry) => entry.model === model);
    if (listed) listed.tiers.push(tier);
    else if (model) inUse.push({ model, tiers: [tier] });
  }
  return inUse;
}
