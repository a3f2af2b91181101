import { HandoverError, knownError, parseInput } from "../../../core/errors.ts";
import { inTime } from "../../../formats/calc/in-time.ts";
import { ownInThread, ownInThreadWithSharp } from "../../../formats/in-thread.ts";
import { openPackage } from "../../../formats/ooxml/open-package.ts";
import { readPicture } from "../../../formats/picture-address.ts";
import { SourceStore } from "../../../sources/source-store.ts";
import type { Folder } from "../../../store/folder.ts";
import type { Records } from "../../../store/records.ts";
import type { Piece, Saved, Setting } from "../editor.ts";
import { type Change, type ChangeList, type Effect, takenOf } from "../spec/changes.ts";
import { formatOf, originalRecordOf } from "../spec/files.ts";
import { editorOf } from "./editors.ts";

/** `workspace` holds the project's files, of which an operation may take one, such as a picture. */
export type Project = { workspace: Folder; records: Records; signal?: AbortSignal };

/** A list whose newest changes may not have been made yet. */
export type PlannedList = Omit<ChangeList, "changes"> & { changes: PlannedChange[] };
export type PlannedChange = Omit<Change, "effect"> & { effect?: Effect };

export type Question = { outline: string | null } | { read: string } | { find: string };

/** All that a thread needs, as plain data. */
type Script = Setting & {
  name: string;
  original: Uint8Array;
  steps: { id: string; label: string; operation: { op: string }; seen?: Effect["seen"] }[];
};

/**
 * Makes the changes that were not dropped on the original of the file at `path`, and writes nothing. The list comes back
 * with what each of them did this time, which depends on those before it. Throws a HandoverError if one cannot be made.
 */
export async function replay(path: string, list: PlannedList, project: Project): Promise<Saved & { list: ChangeList }> {
  const { effects, ...saved } = await inEditorsThread(saveDraft, [await scriptOf(path, list, project)], project.signal);
  const changes = list.changes.flatMap((change) => {
    const effect = effects.get(change.id) ?? change.effect;
    return effect ? { ...change, effect } : [];
  });
  return { ...saved, list: { ...list, changes } };
}

/** Looks into the file as the list leaves it, and gives one answer for each question. */
export async function lookInto(path: string, list: ChangeList, questions: Question[], project: Project) {
  return inEditorsThread(askDraft, [await scriptOf(path, list, project), questions], project.signal);
}

function inEditorsThread<Input extends [Script, ...unknown[]], Result>(
  work: (...input: Input) => Result,
  input: Input,
  signal?: AbortSignal,
) {
  const format = formatOf(input[0].name);
  if (format === "slides") return ownInThreadWithSharp(import.meta.url, work, input);
  const run = (limited?: AbortSignal) => ownInThread(import.meta.url, work, input, limited);
  return format === "sheets" ? inTime(run, signal) : run(signal);
}

async function scriptOf(path: string, list: PlannedList, { workspace, records }: Project): Promise<Script> {
  const editor = await editorOf(path);
  const batch = list.changes.filter(({ effect }) => !effect);
  const files = new Map<string, Uint8Array>();
  const steps: Script["steps"] = [];
  for (const change of takenOf(list)) {
    const label = change.effect ? `Change ${change.id}` : `Change ${batch.indexOf(change) + 1} of ${batch.length}`;
    const operation = parseInput(editor.operation, change.operation, label, "Give it as the tool's schema has it.");
    for (const file of editor.filesOf?.(operation) ?? [])
      files.set(file, (await readPicture(file, { folder: workspace, path, records })).bytes);
    steps.push({ id: change.id, label, operation, seen: change.effect?.seen });
  }
  const { author, date } = list;
  const sources = await new SourceStore(records).list();
  return { name: path, original: await records.read(originalRecordOf(path)), author, date, files, sources, steps };
}

async function draftOf({ name, original, steps, ...setting }: Script) {
  const draft = await (await editorOf(name)).open(openPackage(original, name), setting);
  const effects = new Map<string, Effect>();
  for (const { id, label, operation, seen } of steps) {
    try {
      effects.set(id, await draft.apply(id, operation, seen));
    } catch (error) {
      const known = knownError(error);
      if (!known) throw error;
      throw new HandoverError({ ...known, problem: `${label} cannot be made. ${known.problem}` });
    }
  }
  return { draft, effects };
}

export async function saveDraft(script: Script): Promise<Saved & { effects: Map<string, Effect> }> {
  const { draft, effects } = await draftOf(script);
  return { ...(effects.size > 0 ? await draft.save() : { bytes: script.original, notes: [] }), effects };
}

export async function askDraft(script: Script, questions: Question[]): Promise<Piece[][]> {
  const { draft } = await draftOf(script);
  const answers = questions.map((question) => {
    if ("outline" in question) return draft.outline(question.outline ?? undefined);
    return "read" in question ? draft.read(question.read) : draft.find(question.find);
  });
  return Promise.all(answers);
}
