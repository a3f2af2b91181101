import type { Connection, ConnectionFailure, ModelProof } from "../../core/connection.ts";
import { type Problem, problemOf } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import type { SettingsChange } from "../../core/settings-view.ts";
import {
  askForCall,
  failed,
  judgeToolCall,
  judgeWindow,
  probePicture,
  probeTwoPictures,
} from "../../model/diagnosis/probes.ts";
import { type ModelInUse, modelsInUse, startTrial } from "../../model/diagnosis/trial.ts";
import {
  adviseOn,
  CANCELLED,
  noPictures,
  noTools,
  smallWindow,
  visionModelFails,
  whatIsMissing,
} from "./connect-advice.ts";
import type { SettingsStore } from "./settings-store.ts";
import { viewSettings } from "./settings-view.ts";

/** `blocker` keeps any project from running; `limit` does not. */
type Outcome = { proof: ModelProof; blocker?: Problem; limit?: Problem };

/** Tries every model that the change would put in use, and saves it only if a project could then run. */
export async function connect(store: SettingsStore, change: SettingsChange, signal: AbortSignal): Promise<Connection> {
  const settings = store.trial(change);
  const { values, locked } = store.values(change);
  const refused = (failure: ConnectionFailure, models: ModelProof[]): Connection => ({
    failure,
    limits: [],
    models,
    settings: viewSettings(store),
  });
  const missing = await whatIsMissing(settings);
  if (missing) return refused(missing, []);

  const outcomes = await Promise.all(modelsInUse(settings).map((inUse) => prove(settings, inUse, signal)));
  const proofs = outcomes.map(({ proof }) => proof);
  const blocker = outcomes.find((outcome) => outcome.blocker)?.blocker;
  if (blocker) return refused(await adviseOn(blocker, proofs, settings, locked), proofs);

  const named = proofs.find(({ tiers }) => tiers.includes("vision"));
  // The user's own choice is kept even if it fails now: it may only be loading.
  const chosen = values.visionModel ? named : undefined;
  const seeing = (chosen ? [chosen] : [named, ...proofs]).find((proof) => proof?.picture?.available);
  const blindness = chosen ? visionModelFails(chosen, locked) : noPictures(named?.model ?? settings.models.standard);
  const standIn = seeing === named ? undefined : seeing;
  // Someone who gave up waiting does not expect to be connected later.
  if (signal.aborted) return refused(CANCELLED, proofs);
  store.save(standIn ? { ...change, visionModel: standIn.model } : change);
  return {
    failure: null,
    limits: [...(seeing ? [] : [blindness]), ...outcomes.flatMap(({ limit }) => limit ?? [])],
    models: standIn ? withVisionBy(standIn, proofs) : proofs,
    settings: viewSettings(store),
  };
}

async function prove(settings: Settings, { model, tiers }: ModelInUse, signal: AbortSignal): Promise<Outcome> {
  const trial = startTrial(settings, tiers[0], { signal });
  const untried = { model, tiers, toolCall: null, picture: null };
  const reply = { available: true, detail: "It answered" } as const;
  if (trial.tier === "vision") {
    try {
      return { proof: { ...untried, reply, picture: await probePicture(trial) } };
    } catch (error) {
      const answered = problemOf(error).code === "no-vision";
      return { proof: answered ? { ...untried, reply, picture: failed(error) } : { ...untried, reply: failed(error) } };
    }
  }
  try {
    const tryCall = async () => judgeToolCall(trial, await askForCall(trial));
    const first = await tryCall();
    // A small model that can use tools still misses now and then.
    const toolCall = first.available ? first : await tryCall();
    const window = judgeWindow(await trial.models.window(trial.tier), settings);
    // With no vision model to fall back on, this one will review decks if it passes.
    const probeSight = settings.models.vision ? probePicture : probeTwoPictures;
    return {
      proof: { model, tiers, reply, toolCall, picture: await probeSight(trial).catch(failed) },
      blocker: toolCall.available ? undefined : noTools(toolCall),
      limit: window.available ? undefined : smallWindow(model, window),
    };
  } catch (error) {
    return { proof: { ...untried, reply: failed(error) }, blocker: problemOf(error) };
  }
}

function withVisionBy(standIn: ModelProof, proofs: ModelProof[]): ModelProof[] {
  return proofs
    .map((proof) => {
      const tiers = proof.tiers.filter((tier) => tier !== "vision");
      return { ...proof, tiers: proof === standIn ? [...tiers, "vision" as const] : tiers };
    })
    .filter(({ tiers }) => tiers.length > 0);
}
