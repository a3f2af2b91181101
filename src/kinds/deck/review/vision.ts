import { z } from "zod";
import type { CheckResult, Finding } from "../../../core/check.ts";
import { problemOf, rethrowIfHalted } from "../../../core/errors.ts";
import { plural } from "../../../core/words.ts";
import {
  type CheckContext,
  defineCheck,
  hashesOf,
  type NotRun,
  notRunBecause,
  runChecks,
} from "../../../evidence/check.ts";
import type { Models, PromptPart } from "../../../model/models.ts";
import { slidesInWords } from "../../slide-parts.ts";
import { findingOnSlide, picturesForModel, type SlideFinding, SlideFindingsSchema } from "../../slide-review.ts";
import { VISION_REVIEW } from "../acceptance.ts";
import { buildOf, deckPathOf } from "../builds.ts";
import { NO_VISION_MODEL } from "../prompts.ts";
import type { DeckContract } from "../spec/contract.ts";
import { REVIEWER } from "./prompts.ts";

type Reviewing = CheckContext<DeckContract> & { models: Models; facts: CheckResult[] };
type Subject = Reviewing & { path: string; pictures: string[] };
type Reviewed = Subject & { answers: Answer[] | NotRun };

const AnswerSchema = z.object({
  findings: SlideFindingsSchema,
  onTopic: z.boolean(),
  complete: z.boolean(),
  readable: z.boolean(),
  freeOfOldContent: z.boolean(),
  verdict: z.enum(["accept", "reject"]),
  design: SlideFindingsSchema.optional(),
});
type Answer = z.infer<typeof AnswerSchema>;

const QUESTIONS = {
  onTopic: "on topic",
  complete: "complete",
  readable: "readable",
  freeOfOldContent: "free of old content",
} as const;

// Every way of not getting a clear "accept" ends as failed or not-run, and both block.
const visionReview = defineCheck<Reviewed>({
  id: VISION_REVIEW,
  claim: "A model that looked at every slide found it on topic, complete, readable and free of old content",
  basis: "opinion",
  inspect: (subject) =>
    Array.isArray(subject.answers)
      ? {
          findings: subject.answers.flatMap((answer) => findingsOf(answer, subject)),
          measured: `${plural(subject.pictures.length, "slide")} seen`,
        }
      : subject.answers,
});

// Design is a matter of taste, so it goes back to the writer once and never blocks.
const designReview = defineCheck<Reviewed>({
  id: "deck.design-review",
  claim: "That model found its titles an argument, its exhibits varied and no slide half empty",
  basis: "opinion",
  required: false,
  applies: ({ answers }) => Array.isArray(answers) && answers.every(({ design }) => design !== undefined),
  inspect: ({ answers, ...subject }) =>
    (Array.isArray(answers) ? answers : []).flatMap(({ design = [] }) => design.map((one) => placed(one, subject))),
});

export async function reviewDeck(context: Reviewing): Promise<CheckResult[]> {
  const { contract, facts, files } = context;
  const path = await deckPathOf(context);
  const rendering = facts.find(({ id, state }) => id === "deck.render" && state === "passed");
  const subject = { ...context, path, pictures: rendering?.pictures?.map(({ record }) => record) ?? [] };
  const results = await runChecks(
    [visionReview, designReview],
    { ...subject, answers: await answersOn(subject) },
    { target: path, files: hashesOf(files, [path]) },
  );
  return contract.visionReview === false ? results.map((result) => ({ ...result, waived: true })) : results;
}

async function answersOn(subject: Subject): Promise<Answer[] | NotRun> {
  const { contract, models, path, pictures, files, records, signal } = subject;
  if (contract.visionReview === false) return { notRun: "The user waived the vision review." };
  if (pictures.length === 0 || (await buildOf(path, files, records))?.purpose === "debug")
    return { notRun: "There is no rendered final deck to look at." };
  if (!models.has("vision")) return notRunBecause(NO_VISION_MODEL);
  try {
    const question = { tier: "vision", name: "deck_review", schema: AnswerSchema, system: REVIEWER } as const;
    return await models.inBatches(pictures, async (batch, first) =>
      models.structured({ ...question, prompt: await promptFor(subject, batch, first) }),
    );
  } catch (error) {
    rethrowIfHalted(error, signal);
    const { problem, ...advice } = problemOf(error);
    return notRunBecause(
      { problem: `The vision review gave no usable answer. ${problem}`, ...advice },
      { problem: "The deck is kept.", fix: `Check it again, or waive ${VISION_REVIEW}.` },
    );
  }
}

/** The user's words, all the deck's text and some of its slides. Notes are the writer's own account, so are left out. */
async function promptFor(
  { brief, path, records, workspace }: Subject,
  batch: string[],
  first: number,
): Promise<PromptPart[]> {
  const slides = (await slidesInWords(await workspace.read(path), path)).map(({ label, text }) => `${label}\n${text}`);
  const pictures = batch.map((record, index) => ({ caption: `Picture of slide ${first + index + 1}:`, record }));
  return [
    { type: "text", text: `<request>\n${brief}\n</request>\n\n<deck>\n${slides.join("\n\n")}\n</deck>` },
    ...(await picturesForModel(pictures, records)),
  ];
}

function findingsOf(answer: Answer, subject: Subject): Finding[] {
  const denied = Object.entries(QUESTIONS).flatMap(([key, words]) =>
    answer[key as keyof typeof QUESTIONS] ? [] : words,
  );
  if (answer.verdict === "accept" && denied.length === 0) return [];
  const findings = answer.findings.map((finding) => placed(finding, subject));
  const problem = `The reviewer rejected the deck${denied.length > 0 ? ` as not ${denied.join(" and not ")}` : ""}.`;
  return findings.length > 0
    ? findings
    : [{ at: { path: subject.path }, problem, fix: "Compare the slides with the brief, and mend what falls short." }];
}

function placed(finding: SlideFinding, { path, pictures }: Subject): Finding {
  return findingOnSlide(pictures[(finding.slide ?? 0) - 1] ? finding : { ...finding, slide: null }, path);
}
