import { readClaims } from "../../evidence/citations/claims.ts";
import { type CitationTools, readCited } from "../../evidence/citations/index.ts";
import { sourcesFetched } from "../../evidence/citations/sources-fetched.ts";
import { type Ground, groundsOf } from "../../evidence/excerpts/grounds.ts";
import { excerptOf } from "../../evidence/excerpts/redact.ts";
import { SourceCache } from "../../sources/source-cache.ts";
import { SourceStore, textRecordOf } from "../../sources/source-store.ts";
import type { Store } from "../../store/store.ts";
import { EVIDENCE_FOLDER } from "../../store/workspace.ts";
import type { FileEntry } from "./downloads.ts";
import type { StoredRevision } from "./stored-revision.ts";

/** The Markdown files whose citations were checked, whatever kind of work they are part of. */
async function citingFiles(store: Store, { project, outcome, files }: StoredRevision) {
  const checked = outcome.checks.filter(({ id }) => id === sourcesFetched.id).flatMap((check) => check.files);
  const paths = [...new Set(checked.map(({ path }) => path))].filter(
    (path) => /\.(md|markdown|txt)$/i.test(path) && files.has(path),
  );
  const blobs = store.blobs(project.id);
  return Promise.all(paths.map(async (path) => ({ path, text: String(await blobs.read(files.get(path) ?? "")) })));
}

/** The names of the attachments that the work cites. */
export async function citedAttachments(store: Store, stored: StoredRevision): Promise<string[]> {
  const cache = await SourceCache.of(new SourceStore(store.records(stored.project.id)));
  if (!cache.sources.some(({ kind }) => kind === "attachment")) return [];
  const citations = (await citingFiles(store, stored)).flatMap(({ text }) => readClaims(text).citations);
  const sources = citations.flatMap(({ address }) => cache.sourceAt(address) ?? []);
  return [...new Set(sources.filter(({ kind }) => kind === "attachment").map(({ title }) => title))];
}

/** Each cited attachment's stored text, cut down to what the checks of the work rest on. */
export async function excerptEntries(
  store: Store,
  stored: StoredRevision,
  tools: Omit<CitationTools, "sources">,
): Promise<FileEntry[]> {
  const sources = new SourceStore(store.records(stored.project.id));
  const files = await citingFiles(store, stored);
  const grounds: Ground[] = [];
  for (const file of files) grounds.push(...groundsOf(await readCited(file, { ...tools, sources })));
  const ids = [...new Set(grounds.map(({ text }) => text.source.id))];
  return ids.map((id) => ({
    path: `${EVIDENCE_FOLDER}/${textRecordOf(id)}`,
    content: JSON.stringify(excerptOf(grounds.filter(({ text }) => text.source.id === id)), null, 2),
  }));
}
