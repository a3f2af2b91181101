import { z } from "zod";
import { DEFAULT_MAX_REPAIRS } from "../../core/contract.ts";
import { knownError, messageOf } from "../../core/errors.ts";
import { type Refresh, WORDING_UNREAD } from "../../core/refresh.ts";
import { plural } from "../../core/words.ts";
import { readClaims } from "../../evidence/citations/claims.ts";
import { promptRoom, tokensOf } from "../../model/tokens.ts";
import { updateRevision } from "../../store/rows.ts";
import { loadSnapshot, saveSnapshot } from "../../store/snapshots.ts";
import { setStatus } from "../jobs/advance.ts";
import { endAttempt, type Job, unlessHalted } from "../jobs/job.ts";
import { type Asked, askAbout, REWORD } from "../refresh/prompts.ts";
import { keepRefresh, refreshOf } from "../refresh/records.ts";
import { stillSaying } from "../refresh/stale-check.ts";
import { wordsOfClaim } from "../refresh/text/claim-words.ts";
import { plainWords, type Sentence, Wording } from "../refresh/wording.ts";

const RewritesSchema = z.object({ rewrites: z.array(z.object({ id: z.coerce.number(), text: z.string() })) });
const MOST_A_CALL = 60;

type Item = Asked & { sentence: Sentence; wording: Wording };

/** A refresh has no plan and no tasks. In their place, a model reads the sentences whose figures have changed. */
export async function rewordRefresh(job: Job): Promise<void> {
  const { project, revision, tools, services } = job;
  const blobs = services.store.blobs(project.id);
  const refresh = await refreshOf(tools.records, revision);
  if (!refresh) throw new Error(`Revision ${revision.number} has no record of its refresh.`);
  let files = await loadSnapshot(services.store.db, project.id, revision.snapshot);
  const wordings: Wording[] = [];
  for (const { path, doubts } of refresh.doubts)
    wordings.push(new Wording(path, String(await blobs.read(files.get(path) ?? "")), doubts, tools));

  const report = { ...refresh.report };
  if (wordings.length > 0) report.wording = await unlessHalted(readAll(job, wordings, report), job.signal);
  for (const wording of wordings) {
    const { path } = wording;
    const text = await wording.text();
    const { claims } = readClaims(text);
    files = files.with([[path, { sha256: await blobs.add(text) }]]);
    report.unplaced = report.unplaced.filter((each) => each.path !== path || stillSaying(each, claims));
    for (const { rewrite, was, claim } of wording.sentences) {
      if (!rewrite) continue;
      const to = plainWords(rewrite);
      report.rewritten.push({ path, from: was, to });
      for (const figure of report.figures)
        if (figure.path === path && figure.sentence === wordsOfClaim(claim)) figure.sentence = to;
      job.trace({ kind: "note", message: `A model rewrote “${was}” as “${to}”` });
    }
  }
  await endAttempt(job, async (transaction, locked) => {
    const snapshot = await saveSnapshot(transaction, project.id, files);
    await updateRevision(transaction, project.id, revision.number).set({ snapshot }).execute();
    await setStatus(transaction, locked, "running");
    await keepRefresh(tools.records, revision.number, { ...refresh, report, doubts: [] });
  });
}

/** Whatever goes wrong with the model, the figures stay refreshed. */
async function readAll(job: Job, wordings: Wording[], { unplaced }: Refresh): Promise<Refresh["wording"]> {
  const all = wordings.flatMap((wording) => wording.sentences.map((sentence) => ({ wording, sentence })));
  const limits = job.revision.carried.map(({ contract }) => contract.maxRepairs ?? DEFAULT_MAX_REPAIRS);
  const maxRepairs = Math.max(0, ...limits);
  let state: Refresh["wording"] = "unread";
  try {
    for (let round = 0; round <= maxRepairs; round++) {
      for (const wording of wordings) await wording.inspect(unplaced);
      const items = all
        .map(({ wording, sentence }, index) => ({
          ...sentence,
          id: index + 1,
          now: sentence.rewrite ?? sentence.text,
          wording,
          sentence,
        }))
        .filter(({ fault }) => round === 0 || fault);
      if (items.length === 0) break;
      const count = plural(items.length, "sentence");
      if (round === 0)
        job.trace({ kind: "plan", message: `A model reads the ${count} whose figures or sources changed.` });
      else
        job.trace({
          kind: "repair",
          message: `Repair ${round} of ${maxRepairs}: ${count} went back.`,
          detail: items.map(({ fault }) => fault).join("\n"),
        });
      for (const batch of inBatches(items, promptRoom(await job.models.window("standard")) / 2)) await ask(job, batch);
      state = "read";
    }
    return "read";
  } catch (error) {
    if (job.signal.aborted || knownError(error)?.kind === "budget") throw error;
    job.trace({
      kind: "note",
      failed: true,
      message: `${messageOf(error)}${state === "unread" ? ` ${WORDING_UNREAD}` : ""}`,
    });
    return state;
  }
}

async function ask({ models }: Job, items: Item[]): Promise<void> {
  const question = { tier: "standard" as const, system: REWORD, prompt: askAbout(items) };
  const { rewrites } = await models.structured({ ...question, name: "rewrites", schema: RewritesSchema, maxTries: 2 });
  for (const { id, sentence, wording } of items) {
    sentence.fault = undefined;
    const rewrite = rewrites.find((each) => each.id === id);
    if (rewrite) await wording.offer(sentence, rewrite.text);
  }
}

function inBatches(items: Item[], room: number): Item[][] {
  const batches: Item[][] = [];
  for (const item of items) {
    const last = batches.at(-1);
    if (last && last.length < MOST_A_CALL && tokensOf(askAbout([...last, item])) <= room) last.push(item);
    else batches.push([item]);
  }
  return batches;
}
