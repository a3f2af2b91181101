import { messageOf, rethrowIfHalted } from "../core/errors.ts";
import type { ModelTier, PromptPart } from "../model/models.ts";
import { DESCRIBE_PICTURES, PICTURES_UNSEEN, picturesDescribed } from "./prompts.ts";
import type { SkillContext, SkillResult } from "./skill.ts";

/** A result's pictures as this agent can take them: as they are, or in the words of the vision model. */
export async function picturesFor(
  tier: ModelTier,
  { images = [], summary }: SkillResult,
  { models, signal, trace }: SkillContext,
): Promise<{ shown: PromptPart[]; told: string[] }> {
  const shown = images.map((image) => ({ type: "image" as const, ...image }));
  if (shown.length === 0 || (await models.sees(tier))) return { shown, told: [] };
  if (!models.has("vision")) return { shown: [], told: [PICTURES_UNSEEN] };
  try {
    const descriptions = await models.inBatches(shown, (batch) =>
      models.text({ tier: "vision", system: DESCRIBE_PICTURES, prompt: [{ type: "text", text: summary }, ...batch] }),
    );
    return { shown: [], told: [picturesDescribed(descriptions.join("\n\n"))] };
  } catch (error) {
    rethrowIfHalted(error, signal);
    const message = `The pictures could not be looked at. ${messageOf(error)}`;
    trace({ kind: "note", message });
    return { shown: [], told: [message] };
  }
}
