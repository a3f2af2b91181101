import { bullets, MAX_LISTED, toneOf } from "../../agent/prompts.ts";
import type { Contract } from "../../core/contract.ts";
import { isResearchNote, outputKindOf } from "../../core/output-kind.ts";
import { withExtension } from "../../core/paths.ts";
import type { Step, Tier } from "../../core/plan.ts";
import { ancestorsOf } from "../../core/plan-graph.ts";
import { plural, truncate } from "../../core/words.ts";
import { contractInWords, isCatchAll } from "../../kinds/contracts.ts";
import { kindOf } from "../../kinds/index.ts";
import { fillText } from "../../library/inputs.ts";
import { withoutHandleNotes } from "../../sources/define-handles.ts";
import type { StoredAsk, TaskRow } from "../../store/schema.ts";
import { isGap, isWaived } from "../asks/account.ts";
import type { Job } from "../jobs/job.ts";
import { describePictures } from "./attached-pictures.ts";
import type { Draft } from "./draft.ts";
import { OWN_WORK_NOTE, RESUMED_NOTE, REVIEWED_CONTRACT } from "./prompts.ts";

const MAX_QUOTED_CHARACTERS = 24_000;
const MAX_SOURCE_CHARACTERS = 48_000;

const section = (title: string, body: string) => (body.trim() ? `## ${title}\n${body.trim()}` : "");

/** All that an agent is told: its own instruction, and other tasks only by title, summary and files. */
export async function briefingFor(job: Job, task: TaskRow, draft: Draft, tier: Tier): Promise<string> {
  const steps = job.tasks.map(({ step }) => step);
  const ancestors = ancestorsOf(steps, task.key);
  const earlier = job.tasks.filter(({ key }) => ancestors.has(key));
  const later = steps.filter(({ key }) => ancestorsOf(steps, key).has(task.key));
  const named = new Set(earlier.flatMap(({ files }) => files));
  const instruction = instructionOf(job, task);
  const { contract } = task.step;
  const ahead = contract ? [] : later.flatMap((step) => step.contract ?? []).filter((each) => !isCatchAll(each));
  const taught = contract ?? ahead.find((each) => worksOn(task.step, each));
  const stored = { files: draft.files, read: (path: string) => draft.workspace.read(path) };
  const begun = taught && (await kindOf(taught).ownFiles?.(stored, taught));
  const source = begun?.isStarter ? [] : (begun?.own ?? []);
  const { records, asks, signal } = job.tools;
  const context = { ...stored, workspace: draft.workspace, records, asks, signal, ...(await situationOf(job, tier)) };
  const guidance = taught
    ? await kindOf(taught).guidance?.(taught, context)
    : (await Promise.all(ahead.map((each) => kindOf(each).guidanceAhead?.(each, task.step.role, context)))).find(
        Boolean,
      );
  const quoted = await quotedFiles(job, draft, tier, textsToBuildOn(task, earlier), source);
  const isUnnamed = (path: string) => !named.has(path) && !quoted.has(path);
  // What is the work's own comes first, so that a long list loses only the starter's files.
  const others = [...new Set([...source, ...draft.files.keys()])].filter(isUnnamed);
  return [
    `# Task: ${task.step.title}\n${instruction}`,
    task.files.length > 0 ? RESUMED_NOTE : "",
    instruction.includes(job.tools.brief) ? "" : section("The user's brief", job.tools.brief),
    section("What the user asked of the finished work, each of which will be checked", describeAsks(job)),
    section("Your contract, which code will check", contract ? bullets(contractInWords(contract)) : ""),
    section(
      "What the team must deliver in the end",
      bullets([...new Set(ahead.map((each) => contractInWords(each).join(". ")))]),
    ),
    job.project.request.planStarted && job.revision.origin === "brief" ? REVIEWED_CONTRACT : "",
    toneOf(job.tools),
    section("How to do it well", guidance ?? ""),
    section("Tasks before yours", earlier.map(describeTask).join("\n")),
    section("Tasks after yours", bullets(later.map(({ title }) => title))),
    section("Other files in the project", bullets(others)),
    section("Sources", await describeSources(job)),
    section("Attached pictures", await describePictures(job.tools.sources)),
    section("Files as they stand now, in full (no need to read these again)", [...quoted.values()].join("\n\n")),
    contract && kindOf(contract).reminder?.(contract, draft.files),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function instructionOf({ project, revision, tasks }: Job, { step }: TaskRow): string {
  const { generator, inputs = {} } = project.request;
  if (!generator || revision.origin !== "brief") return step.instruction;
  const outputOf = (key: string) => tasks.find((task) => task.key === key)?.summary ?? "";
  return fillText(step.instruction, { brief: project.brief, inputs, outputOf });
}

function describeAsks({ revision, project }: Job): string {
  function remarkOn(ask: StoredAsk): string {
    if (ask.declined) return " [settled by the user, who dropped changes for it: neither add to it nor undo it]";
    if (isWaived(ask, project.waivers)) return " [no longer wanted]";
    if (ask.cannot) return ` [reported already, so leave it, since it cannot be done: ${ask.cannot}]`;
    return isGap(ask.judgement) ? ` [it could not be done last time: ${ask.judgement?.reason}]` : "";
  }
  const isMade = ({ isChange, judgement }: StoredAsk) => isChange && judgement?.verdict === "met";
  return revision.asks
    .filter((ask) => !ask.isRest && !isMade(ask))
    .map((ask) => `- ${ask.text}${ask.about ? ` (${ask.about})` : ""}${remarkOn(ask)}`)
    .join("\n");
}

function describeTask({ step, summary, files }: TaskRow): string {
  const wrote = files.length > 0 ? `\n  Files: ${truncate(files.join(", "), 600)}` : "";
  return `- ${step.title}: ${truncate(summary ?? "", 1500)}${wrote}`;
}

/** A task without a contract still works towards a later one, and is taught its craft if it has the skills for it. */
function worksOn({ role, skills }: Step, contract: Contract): boolean {
  const prepares = ["researcher", "analyst", "strategist", "designer"].includes(role);
  const needed = kindOf(contract).skillsNeeded(contract);
  return !prepares && needed.every((id) => skills.includes(id));
}

async function situationOf({ tools, run, revision, models }: Job, tier: Tier) {
  const canCite = run.options.web || (await tools.sources.list()).length > 0;
  const window = await models.window(tier);
  return { template: tools.template, brand: tools.brand, revising: revision.origin !== "brief", canCite, window };
}

async function describeSources({ tools, run }: Job): Promise<string> {
  const sources = await tools.sources.list();
  const web = run.options.web ? "" : "The web is off for this project.";
  if (sources.length === 0) return `${web} No source has been opened, so there is nothing to cite yet.`;
  const lines = sources.map(
    ({ kind, address, title, characters }) =>
      `${address}: ${kind === "work" ? OWN_WORK_NOTE : truncate(title, 100)} (${plural(characters, "character")})`,
  );
  return `${web} These are stored, and may be cited:\n${bullets(lines)}`;
}

function textsToBuildOn({ step, files }: TaskRow, earlier: TaskRow[]): string[] {
  const own = step.contract?.path ? [withExtension(step.contract.path, "md")] : [];
  const nearestFirst = earlier.toReversed().flatMap((task) => (task.files.length > MAX_LISTED / 4 ? [] : task.files));
  return [...own, ...files, ...nearestFirst].filter((path) => outputKindOf(path) === "markdown");
}

/** Saves the agent rounds of reading: the texts and source that it builds on, where that leaves the window room to work. */
async function quotedFiles(
  job: Job,
  draft: Draft,
  tier: Tier,
  texts: string[],
  source: string[],
): Promise<Map<string, string>> {
  const quoted = new Map<string, string>();
  const paths = [...new Set([...texts, ...source])].filter((path) => draft.files.has(path));
  if (paths.length === 0) return quoted;
  const most = source.length > 0 ? MAX_SOURCE_CHARACTERS : MAX_QUOTED_CHARACTERS;
  // Half a character a token of the window is an eighth of it in English, and half of it in Chinese.
  let room = Math.min(most, (await job.models.window(tier)) / 2);
  for (const path of paths) {
    const stored = await draft.workspace.readText(path);
    const text = isResearchNote(path) ? withoutHandleNotes(stored) : stored;
    if (text.length > room) continue;
    room -= text.length;
    quoted.set(path, `<file path=${JSON.stringify(path)}>\n${text.trimEnd()}\n</file>`);
  }
  return quoted;
}
