import { basename } from "node:path";
import { HandoverError } from "../../core/errors.ts";
import type { Output } from "../../core/output.ts";
import { fileNameOf, isInside, normalizeProjectPath } from "../../core/paths.ts";
import { matchesSearch } from "../../core/search-text.ts";
import type { Settings } from "../../core/settings.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import { downloadName } from "../../core/standing.ts";
import { slugOf } from "../../core/words.ts";
import { kinds } from "../../kinds/index.ts";
import { loadProject, loadRevision } from "../../store/rows.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { listProjects } from "../list-projects.ts";
import { pageForRoute } from "./client-routes.ts";
import type { Download, FileEntry, Files, Located, NamedFile } from "./downloads.ts";
import { draftNotice } from "./draft-notice.ts";
import { handOver } from "./hand-over.ts";
import { exportedReports } from "./kept-reports.ts";
import { kindOfFile, mediaTypeOf, outputsOf, parseOutputId } from "./outputs.ts";
import { folderHolding, handedOverAs, handedOverPaths, storedFiles } from "./presentation.ts";
import { entryOf, isDraftFolder, openRevision, type StoredRevision } from "./stored-revision.ts";

function notFound(what: string): HandoverError {
  return new HandoverError({
    code: "no-such-file",
    kind: "not-found",
    problem: `There is no ${what}.`,
    fix: "Take a path or an id from the project's outputs.",
  });
}

export function insideProject(path: string): string {
  const normal = normalizeProjectPath(path);
  if (normal !== null) return normal;
  throw new HandoverError({
    code: "outside-project",
    problem: `${path} lies outside the project.`,
    fix: "Use a path relative to the project.",
  });
}

function refuseUnlessSendable({ presented, standing }: StoredRevision, path: string, asDraft = false): void {
  const withheld = presented.withheld.find((each) => each.path === path)?.reason;
  if (withheld)
    throw new HandoverError({
      code: "withheld",
      kind: "forbidden",
      problem: `${path} cannot be downloaded. ${withheld}`,
      fix: "Look at it on the project's page.",
    });
  if (!standing.isHeld(path) || asDraft) return;
  const fix = "Add `draft=1` to save it as a marked draft, or have it accepted first.";
  throw new HandoverError({
    code: "not-accepted",
    kind: "conflict",
    problem: `${path} has not been accepted, so there is no final download.`,
    fix,
    fixOnPage: "Have it accepted first, or reload the page to download it as a marked draft.",
  });
}

export function filesOf(store: Store, settings: () => Settings): Files {
  async function snapshot(projectId: string, revision?: number) {
    const project = await loadProject(store.db, projectId);
    const row = await loadRevision(store.db, project, revision ?? project.acceptedRevision ?? project.revision);
    return loadSnapshot(store.db, projectId, row.snapshot);
  }

  async function locateIn(projectId: string, files: FileHashes, path: string): Promise<Located & { path: string }> {
    const blobs = store.blobs(projectId);
    const hash = files.get(path);
    if (hash)
      return {
        path,
        location: blobs.location(hash),
        mediaType: mediaTypeOf(path, await kindOfFile(path, blobs, hash)),
      };
    for (const kind of kinds) {
      const location = await kind.locate?.(path, storedFiles(store, projectId, files));
      if (location) return { path, location, mediaType: mediaTypeOf(location), built: true };
    }
    const page = pageForRoute(path, files);
    if (page) return { path: page, location: blobs.location(files.get(page) ?? ""), mediaType: "text/html" };
    throw notFound(`file ${path} in this project`);
  }

  async function namedIn(stored: StoredRevision, asked: string): Promise<NamedFile> {
    const { path, ...file } = await locateIn(stored.project.id, stored.files, asked);
    // A build is in no snapshot, and stands as the folder does that it was built from.
    const draft = file.built
      ? isDraftFolder(stored, folderHolding(`${path}/`, stored.presented)?.path ?? "")
      : stored.standing.isDraft(path);
    const name = file.built ? basename(file.location) : fileNameOf(handedOverAs(path, false));
    return { ...file, name: downloadName(name, draft), revision: stored.revision.number, draft };
  }

  async function folderOf(stored: StoredRevision, folder: string): Promise<Download> {
    const within = <Entry extends FileEntry>(entries: Entry[]) =>
      entries
        .filter(({ path }) => isInside(path, folder))
        .map((entry) => ({ ...entry, path: entry.path.slice(folder ? folder.length + 1 : 0) }));
    const paths = handedOverPaths(stored.files, stored.presented, stored.planned);
    const work = within(paths.map((path) => entryOf(store, stored, path)));
    const entries = [...work, ...within(await exportedReports(store.records(stored.project.id), stored))];
    if (entries.length === 0) throw notFound(`folder ${folder || "with files"} in this project`);

    const name = `${slugOf(fileNameOf(folder) || stored.project.title)}.zip`;
    if (!isDraftFolder(stored, folder)) return { name, entries };
    const drafts = work.filter(({ draft }) => draft).map(({ path }) => path);
    const notice = draftNotice(stored, drafts);
    const isTaken = entries.some(({ path }) => path === notice.path);
    return { name: downloadName(name, true), entries: isTaken ? entries : [...entries, notice] };
  }

  return {
    snapshot,
    workingCopy: store.home.workingCopy,
    records: async (projectId) => store.records((await loadProject(store.db, projectId)).id),
    folder: async (projectId, path, revision) =>
      folderOf(await openRevision(store, projectId, revision), insideProject(path)),
    handOver: async (projectId, { revision, attachments = false } = {}) =>
      handOver(store, await openRevision(store, projectId, revision), attachments, settings()),

    locate: async (projectId, path, revision) =>
      locateIn(projectId, await snapshot(projectId, revision), insideProject(path)),
    named: async (projectId, path, revision) =>
      namedIn(await openRevision(store, projectId, revision), insideProject(path)),

    async list(projectId, revision) {
      const { files, standing } = await openRevision(store, projectId, revision);
      const blobs = store.blobs(projectId);
      return Promise.all(
        [...files].map(async ([path, hash]) => ({
          path,
          size: await blobs.size(hash),
          ...(standing.isDraft(path) && { draft: true }),
        })),
      );
    },

    async download(outputId, { revision, draft } = {}) {
      const named = parseOutputId(outputId);
      if (!named) throw notFound(`output ${outputId}`);
      const stored = await openRevision(store, named.projectId, revision ?? named.revision);
      const { outputs } = await outputsOf(stored, store.blobs(named.projectId));
      const output = outputs.find(({ id }) => id.slice(-12) === outputId.slice(-12));
      if (!output) throw notFound(`output ${outputId}`);
      if (output.fileCount !== undefined) return folderOf(stored, insideProject(output.path));
      refuseUnlessSendable(stored, output.path, draft);
      return namedIn(stored, output.path);
    },

    async downloadFile(projectId, given, { revision, draft } = {}) {
      const path = insideProject(given);
      const stored = await openRevision(store, projectId, revision);
      refuseUnlessSendable(stored, path, draft);
      return namedIn(stored, path);
    },

    /** A page holds whole projects. A search looks through a bounded number of them for each page. */
    async everywhere({ after, limit = 50, search = "" } = {}) {
      const items: (Output & { projectId: string; projectTitle: string })[] = [];
      let next = after ?? null;
      for (let batch = 0; batch < 20 && items.length < limit && (batch === 0 || next); batch++) {
        const page = await listProjects(store, { after: next ?? undefined, limit: 10 });
        for (const { id, title } of page.items) {
          const { outputs } = await outputsOf(await openRevision(store, id), store.blobs(id));
          const matching = outputs.filter(({ path }) => matchesSearch(`${title}\n${path}`, search));
          items.push(...matching.map((output) => ({ ...output, projectId: id, projectTitle: title })));
        }
        next = page.next;
      }
      return { items, next };
    },
  };
}
