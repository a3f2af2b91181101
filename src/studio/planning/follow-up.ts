import { z } from "zod";
import type { Contract } from "../../core/contract.ts";
import { problemOf, rethrowIfHalted } from "../../core/errors.ts";
import { outputKindOf } from "../../core/output-kind.ts";
import type { Step } from "../../core/plan.ts";
import { changesBetween } from "../../core/snapshot.ts";
import { listOf, truncate } from "../../core/words.ts";
import { contractInWords, describeChange, isCatchAll, loosens, sameDeliverable } from "../../kinds/contracts.ts";
import { kindOf } from "../../kinds/index.ts";
import type { PlannedDeliverable, StoredAsk } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import { isWaived } from "../asks/account.ts";
import { contractsOf, mapContracts } from "../asks/clauses.ts";
import { handlesAsks } from "../asks/of-brief.ts";
import { type FollowUpAsks, FollowUpAsksSchema, readFollowUp } from "../asks/of-follow-up.ts";
import { ASKS_OF_FOLLOW_UP } from "../asks/prompts.ts";
import { haltsTheRun, type Job } from "../jobs/job.ts";
import { type Candidate, isAddressed } from "./addressees.ts";
import { adopted, impliedContract } from "./implied.ts";
import { FOLLOW_UP_SYSTEM, HAND_EDITS_NOTE, REVISE_INSTRUCTION } from "./prompts.ts";
import { catalogue, circumstancesOf, ProposedStepSchema, usableContract } from "./propose.ts";

const ProposalSchema = z.object({
  steps: z
    .array(ProposedStepSchema.extend({ revises: z.string().nullish() }))
    .min(1)
    .max(40),
});
type Proposed = z.infer<typeof ProposalSchema>["steps"][number];
const WithAsksSchema = z.object({ ...FollowUpAsksSchema.shape, ...ProposalSchema.shape });
type Proposal = { steps: Proposed[] } & Partial<FollowUpAsks>;
type Rewording = (contract: Contract) => Contract;
type Note = (message: string) => void;

export type FollowUpPlan = {
  steps: Step[];
  carried: PlannedDeliverable[];
  asks: StoredAsk[];
  contractChanges: string[];
};

/** Plans a follow-up. What its steps do not take on is carried over, and is checked again all the same. */
export async function planFollowUp(job: Job, note: Note): Promise<FollowUpPlan> {
  const standing = job.revision.carried;
  const { steps: proposed, asks: drawn = [], withdrawn = [] } = await propose(job, note);
  const edits = await handEditsNote(job);
  const revisedBy = (step: Proposed) => revisedDeliverable(step, standing, proposed);
  const candidates = proposed.map((each): Candidate | null => {
    const earlier = revisedBy(each);
    // Of several steps on one deliverable, the last answers for it.
    if (earlier && proposed.findLast((other) => revisedBy(other) === earlier) !== each) return null;
    const contract = each.contract ? usableContract(each.contract, note, earlier?.contract) : earlier?.contract;
    if (!contract) return null;
    return { earlier: earlier?.contract, proposed: earlier ? contract : adopted(contract) };
  });
  const all = candidates.flatMap((each) => each ?? []);
  const untouched = standing.filter((deliverable) => !proposed.some((step) => revisedBy(step) === deliverable));
  const contracts = [...contractsOf(untouched), ...all.map((each) => each.proposed)];
  const { asWorded, settle } = await readFollowUp(job, { asks: drawn, withdrawn }, contracts, note);
  const contractChanges: string[] = [];
  const carried = mapContracts(untouched, (contract) => {
    const next = asWorded?.(contract) ?? contract;
    contractChanges.push(...describeChange(contract, next));
    return next;
  });
  const steps: Step[] = [];
  for (const [index, { revises, contract: clauses, ...step }] of proposed.entries()) {
    const candidate = candidates[index];
    const contract =
      candidate && (await contractFor(job, candidate, asWorded ?? byPatterns(job, candidate, all), note));
    if (contract && candidate.earlier) contractChanges.push(...describeChange(candidate.earlier, contract));
    else if (contract) contractChanges.push(`Added: ${contractInWords(contract).join("; ")}`);
    steps.push({ ...step, instruction: `${step.instruction}${edits}`, ...(contract && { contract }) });
  }
  const { asks, changes } = settle(contractsOf([...carried, ...steps]));
  return { steps, carried, asks, contractChanges: [...contractChanges, ...changes] };
}

const idOf = (standing: PlannedDeliverable[], deliverable: PlannedDeliverable) =>
  `d${standing.indexOf(deliverable) + 1}`;

/** The deliverable that a step names, or plainly means. */
function revisedDeliverable(
  step: Proposed,
  standing: PlannedDeliverable[],
  all: Proposed[],
): PlannedDeliverable | undefined {
  const contract = step.contract?.kind ? usableContract(step.contract, () => {}) : null;
  // A deck or an app that is made from a document is no revision of it, and owes checks of its own.
  const makes = contract ?? impliedContract({ outputKind: step.outputKind, skills: [] });
  const owesItsOwn = makes && kindOf(makes).impliedBy && !isCatchAll(makes);
  // The user's own deck or workbook stays theirs, whatever a step that changes it is called.
  const isUsersOwn = ({ contract: { path = "", ...own } }: PlannedDeliverable) =>
    Boolean(kindOf(own).starting) && (contract?.path ? contract.path === path : step.outputKind === outputKindOf(path));
  const suits = (deliverable: PlannedDeliverable) =>
    !owesItsOwn || deliverable.contract.kind === makes.kind || isUsersOwn(deliverable);
  const named = standing.filter(suits).find((deliverable) => idOf(standing, deliverable) === step.revises);
  if (named) return named;
  if (contract)
    return standing.find((each) => sameDeliverable(each.contract, contract) || (contract.path && isUsersOwn(each)));
  const isLeaf = !all.some(({ dependsOn }) => dependsOn.includes(step.key));
  return isLeaf && standing.length === 1 ? standing.find(suits) : undefined;
}

function byPatterns({ revision: { words } }: Job, candidate: Candidate, all: Candidate[]): Rewording {
  const isMeant = isAddressed(words, candidate, all);
  return (contract) => (isMeant && kindOf(contract).readBrief?.(words, contract)) || contract;
}

/** What the follow-up states is the user's word. Any loosening beyond that needs their yes. */
async function contractFor(job: Job, candidate: Candidate, withWords: Rewording, note: Note): Promise<Contract> {
  const { words } = job.revision;
  const proposed = withWords(candidate.proposed);
  if (!candidate.earlier) return proposed;
  const certain = withWords(candidate.earlier);
  const next =
    (await kindOf(proposed).prepare?.({
      ...job.tools,
      contract: proposed,
      models: job.models,
      followUp: words,
    })) ?? proposed;
  if (!loosens(certain, next)) return next;
  const question = `To follow “${truncate(words, 80)}”, the contract would change. ${describeChange(certain, next).join(". ")}. May it?`;
  if (await job.askToLoosen(question)) return next;
  note(
    "The contract stays as it was, because loosening it needs the user's yes. A follow-up that states the new figure changes it directly.",
  );
  return certain;
}

async function propose(job: Job, note: Note): Promise<Proposal> {
  const { carried: standing, words, asks } = job.revision;
  const draws = await handlesAsks(job);
  const earlier = asks.map((ask) => `- ${ask.id}${isWaived(ask, job.project.waivers) ? " (waived)" : ""}: ${ask.text}`);
  const describe = (deliverable: PlannedDeliverable) => {
    const { usersClauses = [] } = kindOf(deliverable.contract);
    const contract = Object.fromEntries(
      Object.entries(deliverable.contract).filter(([clause]) => !usersClauses.includes(clause)),
    );
    return `- ${idOf(standing, deliverable)}: ${JSON.stringify(contract)}; files: ${truncate(deliverable.written.join(", "), 300)}`;
  };
  const prompt = `## The brief so far\n${job.tools.brief}\n\n## Deliverables\n${standing.map(describe).join("\n")}${draws && asks.length > 0 ? `\n\n## Earlier asks\n${earlier.join("\n")}` : ""}\n\n## Circumstances\n${await circumstancesOf(job)}\n\n## The change to plan\n${words}`;
  try {
    const system = FOLLOW_UP_SYSTEM({ ...(await catalogue(job, false)), asks: draws ? ASKS_OF_FOLLOW_UP() : "" });
    const schema = draws ? WithAsksSchema : ProposalSchema;
    return await job.models.structured<Proposal>({ name: "follow_up", tier: "strong", system, prompt, schema });
  } catch (error) {
    rethrowIfHalted(error, job.signal);
    const [only, ...others] = standing;
    if (haltsTheRun(error) || !only || others.length > 0) throw error;
    note(`The planner's answer could not be used, so one task makes the change. ${problemOf(error).problem}`);
    const role = kindOf(only.contract).reviser ?? "editor";
    const step = { key: "revise", title: "Make the change", instruction: REVISE_INSTRUCTION(words), role };
    return { steps: [{ ...step, tier: "standard", skills: [], dependsOn: [] }] };
  }
}

async function handEditsNote({ services: { store }, project, revision, revisions }: Job): Promise<string> {
  const lastByAgents = revisions.findLast(({ number, origin }) => number < revision.number && origin !== "edit");
  if (!lastByAgents) return "";
  const load = (id: string) => loadSnapshot(store.db, project.id, id);
  const edited = changesBetween(await load(lastByAgents.snapshot), await load(revision.baseSnapshot));
  return edited.length > 0 ? `\n\n${HAND_EDITS_NOTE(truncate(listOf(edited.map(({ path }) => path)), 500))}` : "";
}
