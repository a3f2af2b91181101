import { HandoverError } from "../../core/errors.ts";
import type { Output } from "../../core/output.ts";
import { fileNameOf, isInside, normalizeProjectPath } from "../../core/paths.ts";
import { matchesSearch } from "../../core/search-text.ts";
import { slugOf } from "../../core/words.ts";
import { kinds } from "../../kinds/index.ts";
import { loadProject, loadRevision } from "../../store/rows.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { listProjects } from "../projects/list.ts";
import { exportedReports } from "../report/kept-reports.ts";
import { pageForRoute } from "./client-routes.ts";
import type { Download, Files } from "./downloads.ts";
import { handOver } from "./hand-over.ts";
import { kindOfFile, mediaTypeOf, outputsOf, parseOutputId } from "./outputs.ts";
import { handedOverAs, handedOverPaths, storedFiles } from "./presentation.ts";
import { openShelf, type Shelf } from "./shelf.ts";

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

function refuseUnlessSendable({ path, withheld, draft }: Output, asDraft: boolean): void {
  if (withheld)
    throw new HandoverError({
      code: "withheld",
      kind: "forbidden",
      problem: `${path} cannot be downloaded. ${withheld}`,
      fix: "Look at it on the project's page.",
    });
  if (!draft || asDraft) return;
  const fix = "Add `draft=1` to save it as a marked draft, or have it accepted first.";
  throw new HandoverError({
    code: "not-accepted",
    kind: "conflict",
    problem: `${path} has not been accepted, so there is no final download.`,
    fix,
    fixOnPage: "Have it accepted first, or reload the page to download it as a marked draft.",
  });
}

export function filesOf(store: Store): Files {
  async function snapshot(projectId: string, revision?: number) {
    const project = await loadProject(store.db, projectId);
    const row = await loadRevision(store.db, project, revision ?? project.acceptedRevision ?? project.revision);
    return loadSnapshot(store.db, projectId, row.snapshot);
  }

  async function folderOf(shelf: Shelf, folder: string): Promise<Download> {
    const blobs = store.blobs(shelf.project.id);
    const work = handedOverPaths(shelf.files, shelf.presented, shelf.promises).map((path) => ({
      path: handedOverAs(path, shelf.presented),
      location: blobs.location(shelf.files.get(path) ?? ""),
    }));
    const entries = [...work, ...(await exportedReports(store.records(shelf.project.id), shelf))]
      .filter(({ path }) => isInside(path, folder))
      .map((entry) => ({ ...entry, path: entry.path.slice(folder ? folder.length + 1 : 0) }));
    if (entries.length === 0) throw notFound(`folder ${folder || "with files"} in this project`);
    return { name: `${slugOf(fileNameOf(folder) || shelf.project.title)}.zip`, entries };
  }

  return {
    snapshot,
    workingCopy: store.home.workingCopy,
    records: async (projectId) => store.records((await loadProject(store.db, projectId)).id),
    folder: async (projectId, path, revision) =>
      folderOf(await openShelf(store, projectId, revision), insideProject(path)),
    handOver: async (projectId, { revision, attachments = false } = {}) =>
      handOver(store, await openShelf(store, projectId, revision), attachments),

    async locate(projectId, given, revision) {
      const path = insideProject(given);
      const files = await snapshot(projectId, revision);
      const blobs = store.blobs(projectId);
      const hash = files.get(path);
      if (hash)
        return { location: blobs.location(hash), mediaType: mediaTypeOf(path, await kindOfFile(path, blobs, hash)) };
      for (const kind of kinds) {
        const location = await kind.locate?.(path, storedFiles(store, projectId, files));
        if (location) return { location, mediaType: mediaTypeOf(location), built: true };
      }
      const page = files.get(pageForRoute(path, files) ?? "");
      if (page) return { location: blobs.location(page), mediaType: "text/html" };
      throw notFound(`file ${path} in this project`);
    },

    async list(projectId, revision) {
      const blobs = store.blobs(projectId);
      return Promise.all(
        [...(await snapshot(projectId, revision))].map(async ([path, hash]) => ({
          path,
          size: await blobs.size(hash),
        })),
      );
    },

    async download(outputId, { revision, draft = false } = {}) {
      const named = parseOutputId(outputId);
      if (!named) throw notFound(`output ${outputId}`);
      const shelf = await openShelf(store, named.projectId, revision ?? named.revision);
      const blobs = store.blobs(named.projectId);
      const output = (await outputsOf(shelf, blobs)).outputs.find(({ id }) => id.slice(-12) === outputId.slice(-12));
      if (!output) throw notFound(`output ${outputId}`);
      if (output.fileCount !== undefined) return folderOf(shelf, insideProject(output.path));
      refuseUnlessSendable(output, draft);
      const name = fileNameOf(handedOverAs(output.path, shelf.presented));
      return { name, location: blobs.location(shelf.files.get(output.path) ?? ""), mediaType: output.mediaType };
    },

    /** A page holds whole projects. A search looks through a bounded number of them for each page. */
    async everywhere({ after, limit = 50, search = "" } = {}) {
      const items: (Output & { projectId: string; projectTitle: string })[] = [];
      let next = after ?? null;
      for (let batch = 0; batch < 20 && items.length < limit && (batch === 0 || next); batch++) {
        const page = await listProjects(store, { after: next ?? undefined, limit: 10 });
        for (const { id, title } of page.items) {
          const { outputs } = await outputsOf(await openShelf(store, id), store.blobs(id));
          const matching = outputs.filter(({ path }) => matchesSearch(`${title}\n${path}`, search));
          items.push(...matching.map((output) => ({ ...output, projectId: id, projectTitle: title })));
        }
        next = page.next;
      }
      return { items, next };
    },
  };
}
