import { HandoverError } from "../../core/errors.ts";
import type { ProjectLedger } from "../../core/ledger.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Source } from "../../core/source.ts";
import { listOf } from "../../core/words.ts";
import { ledgerOf } from "../../evidence/citations/index.ts";
import { normalizeMarkdown } from "../../formats/markdown.ts";
import { decodeText } from "../../formats/text.ts";
import type { AuditContext } from "../../kinds/auditing.ts";
import { kinds } from "../../kinds/index.ts";
import { loadRevisions } from "../../store/rows.ts";
import { insideProject } from "../delivery/files.ts";
import { storedFiles } from "../delivery/presentation.ts";
import { openRevision, type StoredRevision } from "../delivery/stored-revision.ts";
import { wordsOf } from "../lineage.ts";
import type { Services } from "../services.ts";
import { sourcesAsOf } from "./sources-as-of.ts";

/** Without a path: the first deliverable that has figures to list. Without a revision: the one that is handed over. */
export type LedgerRequest = { path?: string; revision?: number };

export type ReadLedger = { ledger: ProjectLedger; sources: Source[]; title: string; isDraft: boolean };

export async function readLedger(
  { store, settings }: Services,
  projectId: string,
  request: LedgerRequest,
): Promise<ReadLedger> {
  const stored = await openRevision(store, projectId, request.revision);
  const { project, files } = stored;
  const revision = stored.revision.number;
  const context = { ...storedFiles(store, project.id, files), files };
  const { asked, path, notes } = await choose(request.path, stored, context);

  const markdown = normalizeMarkdown(decodeText(path, await context.read(path)));
  const sources = await sourcesAsOf(store, project.id, revision);
  const brief = wordsOf(await loadRevisions(store.db, project.id), revision);
  let { entries } = await ledgerOf({ path, text: markdown }, { sources, brief, settings: settings() });
  for (const kind of kinds) entries = (await kind.placeFigures?.({ path, markdown, entries }, context)) ?? entries;
  return {
    ledger: { path, revision, notes: [...notes, ...differences(asked, path, files)], entries, markdown },
    sources: await sources.list(),
    title: project.title,
    isDraft: stored.standing.isDraft(asked),
  };
}

async function choose(given: string | undefined, { outcome, files }: StoredRevision, context: AuditContext) {
  const promised = outcome.deliverables.flatMap(({ targets }) => targets).filter((path) => files.has(path));
  const named = given === undefined ? undefined : insideProject(given);
  const found: { asked: string; path: string }[] = [];
  for (const asked of named === undefined ? (promised.length > 0 ? promised : files.keys()) : [named]) {
    const path = files.has(asked) ? await markdownBehind(asked, context) : null;
    if (path && !found.some((each) => each.path === path)) found.push({ asked, path });
  }
  const [first, ...others] = found;
  if (!first) throw noLedger(named, files);
  const unlisted = others.map(({ asked }) => asked);
  return { ...first, notes: others.length > 0 ? [`Ask by path for the ledger of ${listOf(unlisted)}.`] : [] };
}

async function markdownBehind(path: string, context: AuditContext): Promise<string | null> {
  for (const kind of kinds) {
    const source = await kind.markdownBehind?.(path, context);
    if (source && context.files.has(source)) return source;
  }
  return null;
}

function differences(asked: string, source: string, files: Snapshot): string[] {
  const { edited, builtFrom } = files.file(asked) ?? {};
  const listed = `These are the figures of ${source}.`;
  if (edited === "kept") return [`${asked} was changed by hand, and may differ. ${listed}`];
  const isStale = builtFrom?.[0] && builtFrom[0].sha256 !== files.get(builtFrom[0].path);
  return isStale ? [`${asked} was built from an earlier text. ${listed}`] : [];
}

function noLedger(path: string | undefined, files: Snapshot): HandoverError {
  if (path !== undefined && !files.has(path)) {
    const fix = "Take a path from the project's outputs.";
    const problem = `There is no file ${path} in this project.`;
    return new HandoverError({ code: "no-such-file", kind: "not-found", problem, fix });
  }
  return new HandoverError({
    code: "no-ledger",
    problem: path === undefined ? "This project holds no document or deck." : `${path} has no ledger.`,
    fix: "A ledger lists the figures of a Markdown file, or of a deck or export that Handover built from one.",
  });
}
