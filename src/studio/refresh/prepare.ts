import { HandoverError } from "../../core/errors.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import type { Rename } from "../../core/refresh.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Source } from "../../core/source.ts";
import { listOf } from "../../core/words.ts";
import { type CitationTools, readCited } from "../../evidence/citations/index.ts";
import { textsFor } from "../../evidence/citations/subject.ts";
import { normalizeMarkdown } from "../../formats/markdown.ts";
import { kindOf } from "../../kinds/index.ts";
import { recipeOf, type Stores } from "../../sources/computed/recipes.ts";
import { defineHandles } from "../../sources/define-handles.ts";
import { SourceText } from "../../sources/source-text.ts";
import type { ProjectFiles } from "../changes/derived.ts";
import { changedLayout, notesOnAdditions, rescaled } from "./layout.ts";
import type { Version } from "./pairing.ts";
import { openCitedRows } from "./places/big-tables.ts";
import type { Lost } from "./places/lost.ts";
import { distinct, movedPeriods } from "./places/names.ts";
import { Successors } from "./places/successors.ts";
import { rerun } from "./queries.ts";
import type { StoredRefresh } from "./records.ts";
import { recompute } from "./text/recompute.ts";

type Latest = ProjectFiles & { project: { id: string }; files: Snapshot };

/** `stored` is the project's data, and `staged` a place apart for the new. Each pair has the new version first. */
type Refreshing = Omit<CitationTools, "sources"> & {
  latest: Latest;
  stored: Stores;
  staged: Stores;
  current: Version[];
  pairs: [Version, Version][];
  renames: Rename[];
};

/** All of a refresh that code does. It throws, with the project untouched, where the new files do not fit the work. */
export async function prepareRefresh(refreshing: Refreshing): Promise<{ files: Snapshot; refresh: StoredRefresh }> {
  const { latest, stored, staged, pairs, renames } = refreshing;
  const texts = [];
  for (const path of await markdownOf(latest)) {
    const text = normalizeMarkdown(String(await latest.blobs.read(latest.files.get(path) ?? "")));
    texts.push({ path, text, cited: await readCited({ path, text }, { ...refreshing, sources: stored.sources }) });
  }
  const places = texts.flatMap(({ cited }) => textsFor({ addresses: [...cited.lookups.keys()] }, cited));
  const { versions, retired, faults, notes } = await newSources(
    refreshing,
    new Set(places.map(({ source }) => source.id)),
  );
  notes.push(...(await openCitedRows(places, versions, renames)));
  const next = new Successors(versions, renames);
  const moves = distinct([...renames, ...pairs.flatMap(([after, before]) => movedPeriods(before.name, after.name))]);
  const done = texts.map((each) => ({ ...each, now: recompute(each.text, each.cited, next, moves) }));
  faults.push(...done.flatMap(({ now }) => now.layout));
  if (faults.length > 0) throw changedLayout(latest.project.id, faults);
  const changed = done.filter(({ text, now }) => now.text !== text);
  if (changed.length === 0) throw nothingRestsOn(latest.project.id, pairs);

  let { files } = latest;
  for (const { path, now } of changed) {
    const sha256 = await latest.blobs.add(await defineHandles(now.text, staged.sources));
    files = files.with([[path, { sha256 }]]);
  }
  const all = changed.map(({ now }) => now);
  const doubts = changed
    .map(({ path, now }) => ({ path, doubts: now.doubts }))
    .filter((each) => each.doubts.length > 0);
  const others = latest.planned.filter(({ contract }) => !kindOf(contract).markdownBehind);
  const rows = all.flatMap((each) => each.rows);
  const report: StoredRefresh["report"] = {
    files: pairs.map(([after, before]) => ({ name: after.name, replaces: before.name })),
    figures: all.flatMap((each) => each.figures),
    rows,
    rewritten: [],
    unplaced: all.flatMap((each) => [...each.unplaced, ...each.turned]),
    wording: doubts.length > 0 ? "unread" : "not-needed",
    notes: distinct([
      ...notes,
      ...all.flatMap((each) => each.notes),
      ...notesOnAdditions(
        pairs,
        next,
        rows.map(({ row }) => row),
      ),
      ...others.map(({ title }) => `“${title}” is no document or deck, and stays as it was.`),
    ]),
  };
  const added = [
    ...(await staged.sources.list()).map(({ address }) => address),
    ...pairs.map(([{ record }]) => record),
  ];
  const names = Object.fromEntries(pairs.map(([{ record, name }]) => [record, name]));
  return { files, refresh: { report, names, added, retired, doubts } };
}

/** The Markdown behind the documents and decks. */
async function markdownOf({ planned, files, blobs, records }: Latest): Promise<string[]> {
  const context = { files, records, read: (path: string) => blobs.read(files.get(path) ?? "") };
  const kinds = new Set(planned.map(({ contract }) => kindOf(contract)));
  const found = await Promise.all(
    [...kinds].flatMap((kind) => [...files.keys()].map((path) => kind.markdownBehind?.(path, context))),
  );
  const promised = new Set(planned.flatMap(({ contract }) => contract.path ?? []));
  return distinct(
    found.flatMap((path) => (path && files.has(path) && (promised.has(path) || !isResearchNote(path)) ? path : [])),
  );
}

/** The new attachments, and each cited result computed again from them, by the ids of what they replace. */
async function newSources({ stored, staged, current, pairs, renames }: Refreshing, cited: Set<string>) {
  const textOf = async (source: Source, { sources } = staged) =>
    (await sources.text(source)) ?? new SourceText(source, []);
  const versions = new Map<string, SourceText>();
  for (const [after, before] of pairs) versions.set(before.source.id, await textOf(after.source));
  const retired = pairs.flatMap(([, { source, record }]) => [source.address, record]);
  const attachments = new Map(
    current.map((before) => [
      before.source.address,
      { before, after: pairs.find((pair) => pair[1] === before)?.[0] ?? before },
    ]),
  );
  const [faults, notes]: [Lost[], string[]] = [[], []];
  for (const source of (await stored.sources.list()).filter(({ kind }) => kind === "query")) {
    const recipe = await recipeOf(source, stored);
    if (recipe && !recipe.tables.some(({ attachment }) => retired.includes(attachment))) continue;
    retired.push(source.address);
    if (!cited.has(source.id)) continue;
    const result = recipe
      ? await rerun(source, recipe, attachments, renames, staged)
      : [{ lost: `the working of “${source.title}” was not kept` }];
    for (const { attachment, sheet } of recipe?.tables ?? []) {
      const before = attachments.get(attachment)?.before.source;
      const after = before && versions.get(before.id);
      if (before && after) faults.push(...rescaled(await textOf(before, stored), after, sheet, renames));
    }
    if (Array.isArray(result)) faults.push(...result);
    else {
      versions.set(source.id, await textOf(result.source));
      notes.push(...result.notes);
    }
  }
  return { versions, retired, faults, notes };
}

function nothingRestsOn(id: string, pairs: [Version, Version][]): HandoverError {
  return new HandoverError({
    code: "nothing-to-refresh",
    problem: `No document or deck of this project cites ${listOf(
      pairs.map(([, { name }]) => name),
      "disjunction",
    )}.`,
    fix: `Say what should change: \`handover revise ${id} "…" --attach FILE\`.`,
    fixOnPage: "Attach the file to a follow-up, and say what should change.",
  });
}
