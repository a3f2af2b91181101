import { z } from "zod";
import type { Contract } from "../../core/contract.ts";
import { problemOf, rethrowIfHalted } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import { contractInWords, sameDeliverable } from "../../kinds/contracts.ts";
import { kinds } from "../../kinds/index.ts";
import { answersInWords, fillText } from "../../library/inputs.ts";
import { isSmallWindow } from "../../model/tokens.ts";
import type { StoredAsk } from "../../store/schema.ts";
import type { Job } from "../jobs/job.ts";
import { originalOf } from "../original.ts";
import { boundTo, contractsOf, deliverableOf, mapContracts, withClauses } from "./clauses.ts";
import { type DrawnAsks, DrawnAsksSchema, verifiedAsks } from "./drawn.ts";
import { askForTheRest, asksOfContracts, type NewAsk, stillInForce, withNewAsks } from "./list.ts";
import { outlinesOf } from "./outlines.ts";
import { asksReadByPatterns } from "./patterns.ts";
import { DRAW_SYSTEM } from "./prompts.ts";

type Note = (message: string) => void;

/** A small model neither draws nor judges asks: its verdicts block good work as often as bad. */
export async function handlesAsks({ models }: Job): Promise<boolean> {
  return !isSmallWindow(await models.window("strong"));
}

/** A file that is being changed is the work itself, and is left out. */
export async function attachmentsInBrief({ tools, models, project }: Job): Promise<string> {
  return outlinesOf(tools.sources, await models.window("strong"), originalOf(project.request)?.sourceName.normalize());
}

/** The brief, and the answers to a generator's form that it does not repeat. */
function usersWords({ project: { brief, request } }: Job): string {
  const answers = request.generator ? answersInWords(request.generator, request.inputs ?? {}, brief) : [];
  return [brief, ...answers].join("\n");
}

/** For a plan that no model makes. Empty when the model gave none. */
export async function drawAsks(job: Job, steps: Step[]): Promise<DrawnAsks> {
  return (await drawAsksWith(job, steps, { schema: z.object({ asks: DrawnAsksSchema }) }))?.asks ?? [];
}

/** The same call, with further questions that `more` puts and `schema` answers. Null when the model gave no answer. */
export async function drawAsksWith<Answer extends { asks: DrawnAsks }>(
  job: Job,
  steps: Step[],
  { schema, more }: { schema: z.ZodType<Answer>; more?: string },
): Promise<Answer | null> {
  const deliverables = new Set(
    contractsOf(steps).map((contract) => `- ${contractInWords(deliverableOf(contract))[0]}`),
  );
  const outlines = await attachmentsInBrief(job);
  const prompt = `## The brief\n${usersWords(job)}\n\n## What will be made\n${[...deliverables].join("\n")}${outlines && `\n\n## Attachments\n${outlines}`}`;
  try {
    // Tasks wait for it before they are checked, and the brief can be judged whole, so it is asked for only once.
    const system = [DRAW_SYSTEM(), more].filter(Boolean).join("\n\n");
    return await job.models.structured({ name: "asks", tier: "strong", system, prompt, schema, maxTries: 1 });
  } catch (error) {
    rethrowIfHalted(error, job.signal);
    job.trace({ kind: "plan", message: `The brief could not be split into asks. ${problemOf(error).problem}` });
    return null;
  }
}

/**
 * The asks of a first revision, and its steps with their contracts bound to them. The brief wins over a planner or a
 * generator, and the user's own contract over the brief, clause by clause. Without drawn asks, patterns read the brief.
 */
export async function withAsksOfBrief(
  job: Job,
  planned: Step[],
  drawn: DrawnAsks,
  note: Note,
): Promise<{ steps: Step[]; asks: StoredAsk[] }> {
  const { brief, request } = job.project;
  const outlines = drawn.length > 0 ? await attachmentsInBrief(job) : "";
  const verified = verifiedAsks(drawn, { words: usersWords(job), outlines, contracts: contractsOf(planned), note });
  const isDrawn = verified.asks.length > 0;
  const bound = isDrawn
    ? mapContracts(planned, (contract) => boundTo(verified.asks, contract))
    : readByPatterns(planned, brief, note);
  const { contract: own } = request;
  const steps = own ? mapContracts(bound, (contract) => withClauses(contract, own)) : bound;

  const ofBrief = stillInForce(
    isDrawn ? verified.asks : asksReadByPatterns(brief, contractsOf(bound)),
    contractsOf(steps),
  );
  for (const change of ofBrief.changes) note(`${change}, which is your own.`);
  const rest = verified.isComplete ? [] : [askForTheRest(brief, "brief", ofBrief.asks)];
  const listed = [...ofBrief.asks, ...rest, ...asksOfGenerator(job)];
  const asks = [...listed, ...asksOfContracts(contractsOf(steps), listed)];
  return { steps, asks: job.redact(withNewAsks([], asks, job.revision.number, job.revisions)) };
}

function asksOfGenerator({ project: { brief, request } }: Job): NewAsk[] {
  const values = { brief, inputs: request.inputs ?? {}, outputOf: () => "" };
  const texts = (request.generator?.asks ?? []).map((text) => fillText(text, values).trim());
  return texts.filter(Boolean).map((text) => ({ text, quote: null }));
}

/** Patterns cannot tell which deliverable is meant, so they speak for the last one of each kind. */
function readByPatterns(steps: Step[], brief: string, note: Note): Step[] {
  return kinds.reduce((current, { id, readBrief }) => {
    const last = contractsOf(current).findLast(({ kind }) => kind === id);
    if (!last || !readBrief) return current;
    const before = contractInWords(last);
    const read = contractInWords(readBrief(brief, last)).filter((line) => !before.includes(line));
    if (read.length > 0) note(`Read from the brief: ${read.join("; ")}.`);
    const meant = (contract: Contract) => (sameDeliverable(contract, last) ? readBrief(brief, contract) : contract);
    return mapContracts(current, meant);
  }, steps);
}
