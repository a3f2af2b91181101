import { z } from "zod";
import type { CheckResult } from "../../../core/check.ts";
import { messageOf } from "../../../core/errors.ts";
import { blocks } from "../../../core/standing.ts";
import { plural, truncate } from "../../../core/words.ts";
import { type CheckContext, defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import type { Claim } from "../../../evidence/citations/claim.ts";
import { readCited } from "../../../evidence/citations/index.ts";
import { type Cited, textsFor } from "../../../evidence/citations/subject.ts";
import type { Models } from "../../../model/models.ts";
import { sha256 } from "../../../store/hash.ts";
import type { DocumentContract } from "../spec/contract.ts";
import { excerptFor } from "./excerpt.ts";
import { CLAIMS_SYSTEM, claimPrompt } from "./prompts.ts";

const TIER = "standard";
const MAX_CLAIMS = 200;
const CLAIMS_A_CALL = 20;

const VerdictSchema = z.object({
  claim: z.int(),
  verdict: z.enum(["supported", "partly", "unsupported"]),
  reason: z.string().optional(),
});
type Opinion = Omit<z.infer<typeof VerdictSchema>, "claim">;

type Context = CheckContext<DocumentContract> & { models: Models; facts: CheckResult[] };
type ClaimReview = { claim: Claim; passages: { address: string; text: string }[]; record: string; opinion?: Opinion };

const claimsSupported = defineCheck<Context & { reviews: ClaimReview[] }>({
  id: "document.claims-supported",
  claim: "A model finds each cited claim supported by its passage",
  basis: "opinion",
  required: false,
  applies: ({ reviews }) => reviews.length > 0,
  async inspect(context) {
    const { reviews, contract, facts, signal } = context;
    if (facts.some(blocks)) return { notRun: "Claims are read once the checks of fact have passed." };
    let failure = "The model gave no verdict on them.";
    try {
      await gatherOpinions(reviews.slice(0, MAX_CLAIMS), context);
    } catch (error) {
      signal.throwIfAborted();
      failure = messageOf(error);
    }
    const read = reviews.filter(({ opinion }) => opinion);
    const doubted = read.filter(({ opinion }) => opinion?.verdict !== "supported");
    const unread = Math.min(reviews.length, MAX_CLAIMS) - read.length;
    if (unread && !doubted.length) return { notRun: `${plural(unread, "claim")} could not be read. ${failure}` };
    const findings = doubted.map(({ claim, opinion, passages }) => ({
      at: { path: contract.path, line: claim.line },
      problem:
        `“${truncate(claim.text, 200)}” is ${opinion?.verdict === "partly" ? "only partly" : "not"} supported by its source. ${opinion?.reason ?? ""}`.trim(),
      fix: "Say no more than the passage does, or cite one that bears the claim out.",
      detail: passages.map(({ text }) => text).join("\n\n"),
    }));
    const rest = reviews.length - read.length;
    return {
      findings,
      measured: `${read.length - doubted.length} of ${plural(read.length, "claim")} supported${rest ? `, ${rest} not read` : ""}`,
    };
  },
});

export async function reviewClaims(context: Context): Promise<CheckResult[]> {
  const {
    contract: { path },
    files,
    workspace,
  } = context;
  if (!files.has(path)) return [];
  const cited = await readCited({ path, text: await workspace.readText(path) }, context);
  const reviews = cited.claims
    .filter(({ form }) => form === "sentence" || form === "block-quotation")
    .flatMap((claim) => reviewOf(claim, cited));
  return runChecks([claimsSupported], { ...context, reviews }, { target: path, files: hashesOf(files, [path]) });
}

function reviewOf(claim: Claim, cited: Cited): ClaimReview[] {
  const texts = textsFor(claim, cited).filter((text) => text !== cited.brief);
  const passages = texts.slice(0, 3).flatMap((text) => {
    const excerpt = excerptFor(claim, text);
    return excerpt ? [{ address: text.source.address, text: excerpt }] : [];
  });
  if (!passages.length) return [];
  return [{ claim, passages, record: `opinions/${sha256(claimPrompt(0, claim.text, passages)).slice(0, 24)}.json` }];
}

/** Opinions are kept, so that after a repair only the claims that changed are paid for again. */
async function gatherOpinions(reviews: ClaimReview[], { models, records }: Context): Promise<void> {
  for (const review of reviews) review.opinion = (await records.readJson<Opinion>(review.record)) ?? undefined;
  const open = reviews.filter(({ opinion }) => !opinion);
  if (!open.length) return;
  // Half the window is left for the answer, and a token holds about three bytes in any script.
  const room = Math.min((await models.window(TIER)) * 1.5, 60_000) - CLAIMS_SYSTEM.length;
  for (const batch of inBatches(open, room)) {
    const prompt = batch.map((review, index) => promptFor(review, index + 1, room)).join("\n\n");
    const schema = z.object({ verdicts: z.array(VerdictSchema) });
    const { verdicts } = await models.structured({ tier: TIER, name: "claims", system: CLAIMS_SYSTEM, prompt, schema });
    for (const { claim, ...opinion } of verdicts) {
      const review = batch[claim - 1];
      if (!review) continue;
      review.opinion = opinion;
      await records.writeJson(review.record, opinion);
    }
  }
}

function promptFor({ claim, passages }: ClaimReview, number: number, room: number): string {
  const share = Math.floor(room / 3 / (passages.length + 1));
  return claimPrompt(
    number,
    truncate(claim.text, share),
    passages.map((passage) => ({ ...passage, text: truncate(passage.text, share) })),
  );
}

function inBatches(reviews: ClaimReview[], room: number): ClaimReview[][] {
  const batches: ClaimReview[][] = [];
  let used = 0;
  for (const review of reviews) {
    const size = Buffer.byteLength(promptFor(review, 0, room));
    const batch = batches.at(-1);
    const fits = batch && batch.length < CLAIMS_A_CALL && used + size <= room;
    if (fits) batch.push(review);
    else batches.push([review]);
    used = fits ? used + size : size;
  }
  return batches;
}
