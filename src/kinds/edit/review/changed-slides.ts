import { z } from "zod";
import type { CheckResult } from "../../../core/check.ts";
import { messageOf, rethrowIfHalted } from "../../../core/errors.ts";
import { blocks } from "../../../core/standing.ts";
import { plural } from "../../../core/words.ts";
import { defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import type { ReviewContext } from "../../kind.ts";
import { findingOnSlide, picturesForModel, SlideFindingsSchema } from "../../slide-review.ts";
import { type ChangedSlide, changedSlidesIn } from "../checks/faults/rendering.ts";
import { SLIDE_REVIEWER } from "../prompts.ts";
import type { EditContract } from "../spec/contract.ts";

type Subject = { path: string; slides: ChangedSlide[]; context: ReviewContext<EditContract> };

const QUESTION = {
  name: "changed_slides",
  tier: "vision",
  system: SLIDE_REVIEWER,
  schema: z.object({ findings: SlideFindingsSchema }),
} as const;

// The design is the user's own, and a model may hold its faults against the changes, so this never blocks.
const looksRight = defineCheck<Subject>({
  id: "edit.vision-review",
  claim: "A model that looked at the changed slides, before and after, found none of them spoilt",
  basis: "opinion",
  required: false,
  async inspect({ path, slides, context: { models, records, signal } }) {
    const pictures = slides.flatMap(({ number, before, after }) => [
      ...(before ? [{ caption: `Slide ${number} before:`, record: before }] : []),
      { caption: before ? `Slide ${number} after:` : `Slide ${number}, which is new:`, record: after },
    ]);
    try {
      const answers = await models.inBatches(pictures, async (batch) =>
        models.structured({ ...QUESTION, prompt: await picturesForModel(batch, records) }),
      );
      const findings = answers
        .flatMap((answer) => answer.findings)
        .filter(({ slide }) => slides.some(({ number }) => number === slide))
        .map((finding) => findingOnSlide(finding, path));
      return { findings, measured: `${plural(slides.length, "slide")} seen` };
    } catch (error) {
      rethrowIfHalted(error, signal);
      return { notRun: `The slides could not be looked at. ${messageOf(error)}` };
    }
  },
});

/** Nothing for a file that is no deck, or without a vision model. */
export async function reviewChangedSlides(context: ReviewContext<EditContract>): Promise<CheckResult[]> {
  const { contract, facts, files, models } = context;
  const { path = "" } = contract;
  const slides = changedSlidesIn(facts, path);
  if (slides.length === 0 || facts.some(blocks) || !models.has("vision")) return [];
  return runChecks([looksRight], { path, slides, context }, { target: path, files: hashesOf(files, [path]) });
}
