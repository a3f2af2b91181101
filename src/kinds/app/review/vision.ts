import { z } from "zod";
import type { CheckResult, Finding } from "../../../core/check.ts";
import { messageOf, rethrowIfHalted } from "../../../core/errors.ts";
import { fileNameOf } from "../../../core/paths.ts";
import { plural, truncate } from "../../../core/words.ts";
import { type CheckContext, defineCheck, notRunBecause, runChecks } from "../../../evidence/check.ts";
import type { Models, PromptPart } from "../../../model/models.ts";
import { blankPage } from "../checks/pages/rules.ts";
import type { AppContract } from "../spec/contract.ts";
import { choosePictures } from "./choose-pictures.ts";
import { AFTER_A_CHANGE, VISION_REVIEW } from "./prompts.ts";

type Context = CheckContext<AppContract> & { models: Models; facts: CheckResult[] };
type Picture = NonNullable<CheckResult["pictures"]>[number];
type Viewing = { broken: Finding[]; polish: Finding[]; measured: string } | { notRun: string };

const MAX_PICTURES = 10;
const MAX_DESIGN_CHARACTERS = 8000;

const IssuesSchema = z.object({
  issues: z.array(
    z.object({
      screenshot: z.int().describe("Its number"),
      kind: z.enum(["broken-layout", "placeholder", "broken-image", "polish"]),
      problem: z.string().min(1),
      fix: z.string().min(1),
    }),
  ),
});

const polish = defineCheck<Viewing>({
  id: "app.polish",
  claim: "A vision model has no advice on the design",
  basis: "opinion",
  required: false,
  applies: (viewing) => "polish" in viewing,
  inspect: (viewing) => ("polish" in viewing ? { findings: viewing.polish, measured: viewing.measured } : viewing),
});

/** A vision model's opinion of the screenshots. Without such a model, a result that says so and blocks nothing. */
export async function reviewScreenshots(context: Context): Promise<CheckResult[]> {
  const pages = context.facts.find(({ id }) => id === blankPage.id);
  if (!pages) return [];
  const pictures = pages.pictures ?? [];
  const canView = context.models.has("vision") && pictures.length > 0;
  const nothingBroken = defineCheck<Viewing>({
    id: "app.vision",
    claim: "A vision model sees no broken layout, placeholder or broken image",
    basis: "opinion",
    required: canView,
    inspect: (viewing) => ("broken" in viewing ? { findings: viewing.broken, measured: viewing.measured } : viewing),
  });
  const viewing = canView ? await view(pictures, context) : whyUnseen(pictures);
  return runChecks([nothingBroken, polish], viewing, { target: pages.target, files: pages.files });
}

function whyUnseen(pictures: Picture[]): Viewing {
  return pictures.length === 0
    ? { notRun: "No one viewed the app: no page could be opened, so there are no screenshots." }
    : notRunBecause({
        problem: "No one viewed the screenshots: no vision model is set, so the page checks alone decide.",
        fix: "Set HANDOVER_MODEL_VISION to have them viewed.",
        fixOnPage: "Fill in Vision model in Settings to have them viewed.",
      });
}

async function view(all: Picture[], context: Context): Promise<Viewing> {
  const pictures = choosePictures(all, MAX_PICTURES);
  try {
    const question = { tier: "vision", name: "visual_review", system: VISION_REVIEW, schema: IssuesSchema } as const;
    const answers = await context.models.inBatches(pictures, async (batch, first) =>
      context.models.structured({ ...question, prompt: await promptFor(batch, first, context) }),
    );
    const issues = answers.flatMap((answer) => answer.issues);
    const findings = (wanted: (kind: string) => boolean): Finding[] =>
      issues
        .filter(({ kind }) => wanted(kind))
        .map(({ screenshot, problem, fix }) => {
          const picture = pictures[screenshot - 1];
          return picture
            ? { at: { screenshot: picture.record }, problem: `${picture.label}: ${problem}`, fix }
            : { problem, fix };
        });
    const count = plural(all.length, "screenshot");
    return {
      broken: findings((kind) => kind !== "polish"),
      polish: findings((kind) => kind === "polish"),
      measured: pictures.length < all.length ? `${pictures.length} of ${count} viewed` : `${count} viewed`,
    };
  } catch (error) {
    rethrowIfHalted(error, context.signal);
    return {
      notRun: `No one viewed the screenshots: ${messageOf(error)} Check the vision model in Settings, or waive this check.`,
    };
  }
}

async function promptFor(
  pictures: Picture[],
  first: number,
  { brief, files, workspace, records, run }: Context,
): Promise<PromptPart[]> {
  const [path] = [...files.keys()]
    .filter((each) => fileNameOf(each).toLowerCase() === "design.md")
    .sort((a, b) => a.length - b.length);
  const design = path
    ? `The design that it should follow (${path}):\n${truncate(await workspace.readText(path), MAX_DESIGN_CHARACTERS)}`
    : "There is no DESIGN.md.";
  const parts: PromptPart[] = [{ type: "text", text: `The brief:\n${brief}\n\n${design}` }];
  if (run.revision > 1) parts.push({ type: "text", text: AFTER_A_CHANGE });
  for (const [index, { label, record }] of pictures.entries()) {
    parts.push({ type: "text", text: `Screenshot ${first + index + 1}: ${label}` });
    parts.push({ type: "image", data: await records.read(record), mediaType: "image/png" });
  }
  return parts;
}
