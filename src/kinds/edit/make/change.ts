import { findingsInWords } from "../../../agent/findings.ts";
import { bullets } from "../../../agent/prompts.ts";
import type { SkillContext, SkillResult } from "../../../agent/skill.ts";
import { withDependents } from "../../../core/change-needs.ts";
import { HandoverError, knownError } from "../../../core/errors.ts";
import { normalizeProjectPath } from "../../../core/paths.ts";
import { blocks } from "../../../core/standing.ts";
import { listOf, plural } from "../../../core/words.ts";
import { SourceCache } from "../../../sources/source-cache.ts";
import { changeLine } from "../change-lines.ts";
import { checkFigures } from "../checks/figures.ts";
import { figuresMarkdown } from "../figures/markdown.ts";
import { type ChangeList, linksOf, takenOf } from "../spec/changes.ts";
import { isEditContract } from "../spec/contract.ts";
import { formatOf } from "../spec/files.ts";
import { askFor } from "./ask-for.ts";
import { build } from "./build.ts";
import { openEdit } from "./open-edit.ts";
import { placesCited, withCitations } from "./origins.ts";
import type { PlannedChange, PlannedList } from "./replay.ts";

const ECHOED_CHARACTERS = 160;

export type Wanted = Pick<PlannedChange, "operation" | "formulas" | "assumed"> & { ask?: string; sources?: string[] };

/** Makes all of these changes, or none. */
export async function change(batch: Wanted[], context: SkillContext): Promise<SkillResult> {
  const { path, list } = await openEdit(context);
  const first = nextNumber(list);
  const built = await wholeOrNothing(async () => {
    const cache = await SourceCache.of(context.sources);
    const added: PlannedChange[] = [];
    for (const [index, wanted] of batch.entries()) {
      const { operation, ask, sources = [], formulas = [], assumed } = wanted;
      added.push({
        id: `c${first + index}`,
        operation: await withCitations(wanted, context.sources),
        ask: askFor(ask, operation, context),
        ...(sources.length > 0 && { sources: await placesCited(sources, cache) }),
        ...(formulas.length > 0 && { formulas }),
        ...(assumed && { assumed }),
      });
    }
    const planned: PlannedList = { ...list, issued: first + batch.length - 1, changes: [...list.changes, ...added] };
    return build(path, planned, context);
  });
  const made = built.list.changes.slice(-batch.length);
  const summary = `Made ${plural(made.length, "change")} to ${path}`;
  const lines = made.map((each) => changeLine(each, ECHOED_CHARACTERS));
  return { text: await account(`${summary}:\n${lines.join("\n")}`, path, built, context), summary };
}

/** One replacement, wherever its words stand. */
export async function replace(given: { path: string; find: string; replace: string }, context: SkillContext) {
  const { path } = await openEdit(context);
  if (normalizeProjectPath(given.path)?.normalize() !== path.normalize()) {
    const problem = `${given.path} is not the file that the user gave to be changed.`;
    throw new HandoverError({ code: "no-such-file", problem, fix: `That is ${path}.` });
  }
  if (formatOf(path) === "sheets") {
    const problem = `${path} is not a Word or PowerPoint file.`;
    throw new HandoverError({ code: "unsupported-format", problem, fix: "Change its cells with office_change." });
  }
  return change([{ operation: { op: "replace", find: given.find, with: given.replace } }], context);
}

/** Takes changes off the list, with those that need them. What the user dropped stays listed, unless it needs one too. */
export async function withdraw(ids: string[], context: SkillContext): Promise<SkillResult> {
  const { path, list } = await openEdit(context);
  const own = takenOf(list).map(({ id }) => id);
  const unknown = ids.filter((id) => !own.includes(id));
  if (unknown.length > 0) {
    throw new HandoverError({
      code: "no-such-change",
      problem: `Nothing was withdrawn, since the file has no change ${listOf(unknown, "disjunction")}.`,
      fix: own.length > 0 ? `Its changes are ${own.join(", ")}.` : "It has no changes.",
    });
  }
  const gone = withDependents(linksOf(list.changes), ids);
  const changes = list.changes.filter(({ id }) => !gone.has(id));
  const built = await wholeOrNothing(() => build(path, { ...list, issued: nextNumber(list) - 1, changes }, context));
  const summary = gone.size > 0 ? `Withdrew ${listOf([...gone])} from ${path}` : `Built ${path} again from its list`;
  return { text: await account(`${summary}.`, path, built, context), summary };
}

const nextNumber = ({ issued, changes }: ChangeList) =>
  Math.max(issued, ...changes.map(({ id }) => Number(id.slice(1)))) + 1;

async function wholeOrNothing<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const known = knownError(error);
    throw known ? new HandoverError({ ...known, problem: `${known.problem} Nothing was changed.` }) : error;
  }
}

/** What the checks will say of the figures is said at once, while the agent still has its sources at hand. */
async function account(opening: string, path: string, built: Awaited<ReturnType<typeof build>>, context: SkillContext) {
  const contract = isEditContract(context.contract) ? context.contract : {};
  const checks = await checkFigures(path, figuresMarkdown(built.list), contract, { ...context, files: new Map() });
  const failures = checks.filter((check) => check.state === "failed" && blocks(check));
  return [
    opening,
    built.notes.length > 0 && `Notes on the file:\n${bullets(built.notes)}`,
    failures.length > 0 && `As it stands, the file will fail its checks:\n${findingsInWords(failures)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
