import type { CheckResult } from "../../core/check.ts";
import type { Contract } from "../../core/contract.ts";
import { contractInWords } from "../../core/contract-words.ts";
import { outputKindOf } from "../../core/output-kind.ts";
import { withExtension } from "../../core/paths.ts";
import type { Tier } from "../../core/plan.ts";
import { ancestorsOf } from "../../core/plan-graph.ts";
import { plural, truncate } from "../../core/words.ts";
import { kindOf } from "../../kinds/index.ts";
import { fillText } from "../../library/inputs.ts";
import type { TaskRow } from "../../store/schema.ts";
import type { Draft } from "./draft.ts";
import type { Job } from "./job.ts";
import { RESUMED_NOTE, SAVE_REMINDER } from "./prompts.ts";

const MAX_LISTED = 40;
const MAX_FINDINGS_A_CHECK = 12;
const MAX_QUOTED_CHARACTERS = 24_000;

const section = (title: string, body: string) => (body.trim() ? `## ${title}\n${body.trim()}` : "");

function bullets(lines: string[], limit = MAX_LISTED): string {
  const more = lines.length > limit ? [`and ${lines.length - limit} more`] : [];
  return [...lines.slice(0, limit), ...more].map((line) => `- ${line}`).join("\n");
}

/** All that an agent is told: its own instruction, and other tasks only by title, summary and files. */
export async function briefingFor(job: Job, task: TaskRow, draft: Draft, tier: Tier): Promise<string> {
  const steps = job.tasks.map(({ step }) => step);
  const ancestors = ancestorsOf(steps, task.key);
  const earlier = job.tasks.filter(({ key }) => ancestors.has(key));
  const later = steps.filter(({ key }) => ancestorsOf(steps, key).has(task.key));
  const named = new Set(earlier.flatMap(({ files }) => files));
  const instruction = instructionOf(job, task);
  const { contract } = task.step;
  return [
    `# Task: ${task.step.title}\n${instruction}`,
    task.files.length > 0 ? RESUMED_NOTE : "",
    instruction.includes(job.tools.brief) ? "" : section("The user's brief", job.tools.brief),
    contractSections(
      task,
      later.flatMap(({ contract }) => contract ?? []),
    ),
    section("Tasks before yours", earlier.map(describeTask).join("\n")),
    section("Tasks after yours", bullets(later.map(({ title }) => title))),
    section("Other files in the project", bullets([...draft.files.keys()].filter((path) => !named.has(path)))),
    section("Sources", await describeSources(job)),
    await quotedFiles(job, task, draft, earlier, tier),
    // Small models act on what they read last.
    contract?.kind === "document" && !draft.files.has(contract.path) ? SAVE_REMINDER(contract.path) : "",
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

function describeTask({ step, summary, files }: TaskRow): string {
  const wrote = files.length > 0 ? `\n  Files: ${truncate(files.join(", "), 600)}` : "";
  return `- ${step.title}: ${truncate(summary ?? "", 1500)}${wrote}`;
}

/** A task without a contract still works towards a later one, and is taught its craft if it has the skills for it. */
function contractSections({ step }: TaskRow, later: Contract[]): string {
  const ahead = step.contract ? [] : later.filter(({ kind }) => kind !== "files");
  const prepares = ["researcher", "analyst", "strategist", "designer"].includes(step.role);
  const worksOn = (contract: Contract) =>
    !prepares &&
    kindOf(contract)
      .skillsNeeded(contract)
      .every((id) => step.skills.includes(id));
  const taught = step.contract ?? ahead.find(worksOn);
  return [
    section("Your contract, which code will check", step.contract ? bullets(contractInWords(step.contract)) : ""),
    section(
      "What the team must deliver in the end",
      bullets([...new Set(ahead.map((each) => contractInWords(each).join(". ")))]),
    ),
    section("How to do it well", taught ? kindOf(taught).guidance(taught) : ""),
  ]
    .filter(Boolean)
    .join("\n\n");
}

async function describeSources({ tools, run }: Job): Promise<string> {
  const sources = await tools.sources.list();
  const web = run.options.web ? "" : "The web is off for this project.";
  if (sources.length === 0) return `${web} No source has been opened, so there is nothing to cite yet.`;
  const lines = sources.map(
    ({ address, title, characters }) => `${address}: ${truncate(title, 100)} (${plural(characters, "character")})`,
  );
  return `${web} These are stored, and may be cited:\n${bullets(lines)}`;
}

/** Saves the agent a round of reading: the text that it builds on, where that leaves the window room to work. */
async function quotedFiles(
  job: Job,
  { step, files }: TaskRow,
  draft: Draft,
  earlier: TaskRow[],
  tier: Tier,
): Promise<string> {
  const own =
    step.contract && "path" in step.contract && step.contract.path ? [withExtension(step.contract.path, "md")] : [];
  const nearestFirst = earlier.toReversed().flatMap((task) => (task.files.length > MAX_LISTED / 4 ? [] : task.files));
  const paths = [...new Set([...own, ...files, ...nearestFirst])].filter(
    (path) => draft.files.has(path) && outputKindOf(path) === "markdown",
  );
  if (paths.length === 0) return "";
  // Half a character a token of the window is an eighth of it in English, and half of it in Chinese.
  let room = Math.min(MAX_QUOTED_CHARACTERS, (await job.models.window(tier)) / 2);
  const quoted: string[] = [];
  for (const path of paths) {
    const text = await draft.workspace.readText(path);
    if (text.length > room) continue;
    room -= text.length;
    quoted.push(`<file path=${JSON.stringify(path)}>\n${text.trimEnd()}\n</file>`);
  }
  return section("Files as they stand now, in full (no need to read these again)", quoted.join("\n\n"));
}

export function findingsInWords(checks: CheckResult[]): string {
  const lines = ({ findings }: CheckResult) =>
    findings.map(({ at, problem, fix, detail }) => {
      const place = at?.line ? `${at.path ?? ""}, line ${at.line}: ` : at?.slide ? `Slide ${at.slide}: ` : "";
      return `${place}${problem} ${fix}${detail ? `\n${truncate(detail, 4000)}` : ""}`;
    });
  const title = ({ id, basis }: CheckResult) => `${id}${basis === "opinion" ? " (a reviewer's opinion)" : ""}`;
  return checks.map((check) => `${title(check)}:\n${bullets(lines(check), MAX_FINDINGS_A_CHECK)}`).join("\n\n");
}
