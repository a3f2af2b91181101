import { z } from "zod";
import { problemOf } from "../../core/errors.ts";
import type { Review } from "../../core/project.ts";
import type { WorkPart } from "../../kinds/accounting.ts";
import type { PromptPart } from "../../model/models.ts";
import { jsonSchemaOf } from "../../model/structured.ts";
import { promptRoom, TOKENS_PER_IMAGE, tokensOf } from "../../model/tokens.ts";
import type { StoredAsk } from "../../store/schema.ts";
import { attachmentsInBrief } from "../asks/of-brief.ts";
import type { Job } from "../jobs/job.ts";
import { portionsOf } from "./portions.ts";
import { IN_PORTIONS, READING_SYSTEM } from "./prompts.ts";

const TIER = "strong";
const SUMMARY_WORDS = 119;
const MAX_PICTURES = 8;
/** About what one ask takes in the answer that is passed from portion to portion. */
const TOKENS_AN_ANSWER = 120;

const OpinionSchema = z.object({
  id: z.string(),
  reason: z.string().catch(""),
  verdict: z.enum(["met", "unmet", "unknown"]),
  evidence: z.array(z.string()).catch([]),
  local: z.boolean().catch(false),
  file: z.string().nullish().catch(null),
});
/** What a model says of one ask, before code has looked for its evidence. */
export type Opinion = z.infer<typeof OpinionSchema>;

const GeneralSchema = z.object({
  verdict: z.enum(["pass", "pass-with-notes", "needs-work"]),
  summary: z.string(),
  strengths: z.array(z.string()).default([]),
  issues: z.array(z.string()).default([]),
  ambiguity: z.object({ question: z.string(), options: z.array(z.string()) }).nullish(),
});
/** An opinion that cannot be read costs only its own ask. */
const WithAsksSchema = z.object({
  asks: z.array(OpinionSchema.nullable().catch(null)).catch([]),
  ...GeneralSchema.shape,
});
type Answer = z.infer<typeof GeneralSchema> & { asks?: (Opinion | null)[] };

/** `excused` were waived or given up, and must not be held against the work under another name. */
export type Asked = { open: StoredAsk[]; excused: StoredAsk[] };

const askLine = ({ id, text, quote, about, isRest }: StoredAsk) =>
  `- ${id}${about ? ` (${about})` : ""}: ${text}${quote && (!isRest || quote.length < 200) ? ` (the user's words: ${JSON.stringify(quote)})` : ""}`;

/** A model reads the whole work, in one call where it fits, and gives a general review and an opinion on each ask. */
export async function readWork(
  job: Job,
  parts: WorkPart[],
  asks: Asked,
): Promise<{ reading: Review; opinions: Opinion[] }> {
  const sees = parts.some(({ picture }) => picture) && (await job.models.sees(TIER));
  const pictured = sees ? parts.filter(({ picture }) => picture).slice(0, MAX_PICTURES) : [];
  const { asks: opinions = [], ...general } = job.redact(
    await readInPortions(job, parts, asks, pictured).catch((error) => {
      if (pictured.length === 0 || problemOf(error).code !== "too-many-pictures") throw error;
      return readInPortions(job, parts, asks, []);
    }),
  );
  const words = general.summary.split(/\s+/);
  const summary = words.length > SUMMARY_WORDS ? `${words.slice(0, SUMMARY_WORDS).join(" ")}…` : general.summary;
  job.trace({
    kind: "review",
    message: `The reviewer's reading: ${general.verdict}. ${summary}`,
    detail: general.issues.join("\n"),
  });
  const isChoice = general.ambiguity?.question.trim() && new Set(general.ambiguity.options).size >= 2;
  return {
    reading: { ...general, summary, source: "model", ambiguity: isChoice ? (general.ambiguity ?? null) : null },
    opinions: opinions.filter((opinion) => opinion !== null),
  };
}

async function readInPortions(job: Job, parts: WorkPart[], asked: Asked, pictured: WorkPart[]): Promise<Answer> {
  const { open: asks, excused } = asked;
  const schema: z.ZodType<Answer> = asks.length > 0 ? WithAsksSchema : GeneralSchema;
  const system = READING_SYSTEM(asks.length > 0);
  const outlines = asks.length > 0 ? await attachmentsInBrief(job) : "";
  const opening = [
    `## The brief\n${job.tools.brief}`,
    outlines && `## Attached to the brief, and no part of the work\n${outlines}`,
    asks.length > 0 && `## The asks\n${asks.map(askLine).join("\n")}`,
    excused.length > 0 &&
      `## Known to be missing, and not to be judged\n${excused.map(({ text }) => `- ${text}`).join("\n")}`,
    "## The work",
  ]
    .filter(Boolean)
    .join("\n\n");

  const window = await job.models.window(TIER);
  const taken = tokensOf(system + opening + JSON.stringify(jsonSchemaOf(schema))) + pictured.length * TOKENS_PER_IMAGE;
  const room = Math.max(window / 8, promptRoom(window) - taken - (asks.length + 4) * TOKENS_AN_ANSWER);
  const portions = portionsOf(parts, room);
  const read = async (index: number, soFar?: Answer): Promise<Answer> => {
    const closing = portions.length > 1 ? IN_PORTIONS(index + 1, portions.length, soFar) : "";
    const prompt = await promptFor(job, opening, portions[index] ?? [], closing, pictured);
    const answer = await job.models.structured({ name: "reading", tier: TIER, system, prompt, schema });
    return index + 1 < portions.length ? read(index + 1, answer) : answer;
  };
  return read(0);
}

async function promptFor(
  { tools }: Job,
  opening: string,
  portion: WorkPart[],
  closing: string,
  pictured: WorkPart[],
): Promise<string | PromptPart[]> {
  const tagged = portion.map(({ label, text }) => `<part name=${JSON.stringify(label)}>\n${text.trimEnd()}\n</part>`);
  const text = [opening, ...tagged, closing].filter(Boolean).join("\n\n");
  const prompt: PromptPart[] = [{ type: "text", text }];
  for (const { label, picture } of portion.filter((part) => pictured.includes(part))) {
    prompt.push({ type: "text", text: `The picture of ${JSON.stringify(label)}:` });
    prompt.push({ type: "image", data: await tools.records.read(picture ?? ""), mediaType: "image/png" });
  }
  return prompt.length > 1 ? prompt : text;
}
