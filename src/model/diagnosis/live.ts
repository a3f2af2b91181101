import type { Settings } from "../../core/settings.ts";
import { formatNumber, plural } from "../../core/words.ts";
import type { Availability } from "../../host/availability.ts";
import type { Usage } from "../models.ts";
import {
  askForCall,
  failed,
  judgeToolCall,
  judgeWindow,
  probePicture,
  probePictureAfterTool,
  probeReply,
  probeStructured,
  probeToolResult,
} from "./probes.ts";
import { PROBE_CALL_AND_REPORT, PROBE_LONG_SYSTEM, PROBE_SYSTEM } from "./prompts.ts";
import { type ModelInUse, startTrial } from "./trial.ts";

export type LiveCheck = { name: string; required: boolean } & Availability;
export type LiveUsage = Usage & { calls: number };

const WINDOW_FOR_LONG_PREFIX = 16_000;

/** Puts one model through each kind of request that a run makes. A probe is left out when one that it needs has failed. */
export async function probeLive(
  settings: Settings,
  { model, tiers: [tier] }: ModelInUse,
): Promise<{ checks: LiveCheck[]; usage: LiveUsage }> {
  const calls: Usage[] = [];
  const trial = startTrial(settings, tier, { onUsage: (usage) => calls.push(usage) });
  const writes = tier !== "vision";
  const checks: LiveCheck[] = [];
  const check = async (name: string, required: boolean, probe: () => Promise<Availability>) => {
    const result = await probe().catch(failed);
    checks.push({ name, required, ...result });
    return result.available;
  };

  async function checkTools(): Promise<boolean> {
    const window = await trial.models.window(tier);
    await check("Context window", true, async () => judgeWindow(window, settings));
    const roomy = window >= WINDOW_FOR_LONG_PREFIX;
    const turn = askForCall(trial, roomy ? PROBE_LONG_SYSTEM : PROBE_SYSTEM, PROBE_CALL_AND_REPORT);
    if (!(await check("Tool calls", true, async () => judgeToolCall(trial, await turn)))) return false;
    if (!(await check("Tool result", true, async () => probeToolResult(trial, await turn)))) return false;
    if (roomy) await check("Prompt cache", false, async () => describeCache(calls.at(-1)));
    return true;
  }

  if (await check("Reply", writes, () => probeReply(trial))) {
    const usesTools = writes && (await checkTools());
    await check("Structured reply", writes, () => probeStructured(trial));
    const sees = await check("Picture", false, () => probePicture(trial));
    if (sees && usesTools) await check("Picture after a tool result", false, () => probePictureAfterTool(trial));
  }
  return { checks, usage: totalOf(model, calls) };
}

/** Never a failure: providers cache as they see fit, and a miss only costs more. */
function describeCache(usage: Usage | undefined): Availability {
  const detail = usage?.cachedTokens
    ? `${formatNumber(usage.cachedTokens)} of ${plural(usage.inputTokens, "token")} came from the cache`
    : "No part of the repeated prefix was reported as cached";
  return { available: true, detail };
}

function totalOf(model: string, tries: Usage[]): LiveUsage {
  const calls = tries.filter(({ inputTokens, outputTokens }) => inputTokens + outputTokens > 0);
  const sum = (field: Exclude<keyof Usage, "model">) => calls.reduce((total, call) => total + (call[field] ?? 0), 0);
  return {
    model,
    calls: calls.length,
    inputTokens: sum("inputTokens"),
    cachedTokens: sum("cachedTokens"),
    outputTokens: sum("outputTokens"),
    usd: calls.some(({ usd }) => usd === null) ? null : sum("usd"),
  };
}
