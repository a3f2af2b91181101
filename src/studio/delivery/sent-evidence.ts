import { groupBy } from "../../core/group-by.ts";
import type { AttachmentShare } from "../../core/receipt.ts";
import { recipeRecordOf } from "../../core/recipe.ts";
import { type Source, sqlRecordOf } from "../../core/source.ts";
import { readClaims } from "../../evidence/citations/claims.ts";
import { type CitationTools, readCited } from "../../evidence/citations/index.ts";
import { sourcesFetched } from "../../evidence/citations/sources-fetched.ts";
import { type Ground, groundsOf } from "../../evidence/excerpts/grounds.ts";
import { excerptOf } from "../../evidence/excerpts/redact.ts";
import { tableRecordsOf } from "../../sources/attachments/stored.ts";
import { SourceCache } from "../../sources/source-cache.ts";
import { indexRecordOf, SourceStore, textRecordOf } from "../../sources/source-store.ts";
import { loadRevisions } from "../../store/rows.ts";
import type { Store } from "../../store/store.ts";
import { sourcesFor } from "../citable-work.ts";
import { evidenceNames } from "../evidence-names.ts";
import { templateRecordsOf } from "../house-style.ts";
import { originalOf, sendsOriginal } from "../original.ts";
import { attachmentsIn, sourcesIn } from "../refresh/records.ts";
import { storedFiles } from "./presentation.ts";
import type { StoredRevision } from "./stored-revision.ts";

type Text = { path: string; text: string };
type Excerpt = { name: string; content: string };

/** `names` are records that go along whole, and `cited` the names of the attachments that the work cites. */
type SentEvidence = { names: string[]; excerpts: Excerpt[]; cited: string[] };

/**
 * What the checks read. Data of other revisions never goes along. An attachment's text, results that the work does not
 * cite, and a template with its old content go only with whole attachments.
 */
export async function sentEvidence(
  store: Store,
  stored: StoredRevision,
  { share, paths, ...tools }: Omit<CitationTools, "sources"> & { share: AttachmentShare; paths: string[] },
): Promise<SentEvidence> {
  const { project, revision, planned } = stored;
  const [records, revisions] = [store.records(project.id), await loadRevisions(store.db, project.id)];
  const sources = await sourcesIn(records, revisions, revision.number);
  const cache = await SourceCache.of(sources);
  const own = new Set(cache.sources.map(({ id }) => id));
  const withheld = (await new SourceStore(records).list()).filter(({ id }) => !own.has(id)).flatMap(recordsOf);
  const read = await evidenceNames(records, ...planned.map(({ contract }) => contract));
  const original = sendsOriginal(project.request, share) ? originalOf(project.request) : null;
  if (original) read.push(original.record);
  const without = (names: string[]) => read.filter((name) => !names.includes(name));
  if (share === true) {
    const { attachments } = project.request;
    const files = (await attachmentsIn(records, revisions, revision.number, attachments)).map(({ record }) => record);
    files.push(...templateRecordsOf(project.request));
    // A big table's stored text leaves rows out, and any of them may be cited.
    const rows = [...own].map(tableRecordsOf).flatMap(({ rows, index }) => [rows, index]);
    for (const name of rows) if (await records.exists(name)) files.push(name);
    return { names: [...without(withheld), ...files], excerpts: [], cited: [] };
  }

  const work = storedFiles(store, project.id, stored.files);
  const staysBehind = ({ kind, title }: Source) => kind === "attachment" && title !== original?.sourceName.normalize();
  const attached = cache.sources.filter(staysBehind);
  const texts = attached.length > 0 ? await citingTexts(store, stored, paths) : [];
  const cited = texts
    .flatMap(({ text }) => readClaims(text).citations)
    .flatMap(({ address }) => cache.sourceAt(address) ?? []);
  const isUncitedResult = ({ kind, address }: Source) =>
    kind === "query" && !cited.some((each) => each.address === address);
  withheld.push(
    ...attached.map(({ id }) => textRecordOf(id)),
    ...cache.sources.filter(isUncitedResult).flatMap(recordsOf),
  );
  return {
    names: without(withheld),
    excerpts:
      share === "cited"
        ? await excerptsFor(
            texts,
            { ...tools, sources: await sourcesFor(undefined, sources, planned, work) },
            without(withheld),
          )
        : [],
    cited: [...new Set(cited.filter(staysBehind).map(({ title }) => title))],
  };
}

function recordsOf({ id, kind, address }: Source): string[] {
  return [
    indexRecordOf(id),
    textRecordOf(id),
    ...(kind === "query" ? [recipeRecordOf(address), sqlRecordOf(address)] : []),
  ];
}

/** The Markdown files whose citations were checked. Of a revision that was never checked, all that are handed over. */
async function citingTexts(
  store: Store,
  { project, outcome, files }: StoredRevision,
  handedOver: string[],
): Promise<Text[]> {
  const checked = outcome.checks.filter(({ id }) => id === sourcesFetched.id).flatMap((check) => check.files);
  const paths = [...new Set(outcome.checks.length > 0 ? checked.map(({ path }) => path) : handedOver)].filter(
    (path) => /\.(md|markdown|txt)$/i.test(path) && files.has(path),
  );
  const blobs = store.blobs(project.id);
  return Promise.all(paths.map(async (path) => ({ path, text: String(await blobs.read(files.get(path) ?? "")) })));
}

/** Each cited attachment's stored text, cut down to what the checks of the work rest on. */
async function excerptsFor(texts: Text[], tools: CitationTools, sentWhole: string[]): Promise<Excerpt[]> {
  const grounds: Ground[] = [];
  for (const text of texts) grounds.push(...groundsOf(await readCited(text, tools)));
  const partial = grounds.filter(({ text }) => !sentWhole.includes(textRecordOf(text.source.id)));
  return [...groupBy(partial, ({ text }) => text.source.id)].map(([id, own]) => ({
    name: textRecordOf(id),
    content: JSON.stringify(excerptOf(own), null, 2),
  }));
}
