import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import mime from "mime";
import { outputKindOf } from "../core/output-kind.ts";
import { fileNameOf, withExtension } from "../core/paths.ts";
import { isRebuildable, type Snapshot } from "../core/snapshot.ts";
import { downloadName } from "../core/standing.ts";
import { Folder } from "../store/folder.ts";
import { convertFile, convertsAlike, type Format } from "./convert.ts";
import type { Studio } from "./studio.ts";

export type ExportRequest = { path: string; to: Format; revision?: number; draft?: boolean };

/** A project's file in another format, for the download menu. Nothing is added to the project. */
export async function exportOutput(
  studio: Studio,
  projectId: string,
  { path, to, revision, draft }: ExportRequest,
  signal: AbortSignal,
): Promise<{ name: string; bytes: Uint8Array; notes: string[] }> {
  // Asking for the download refuses what is withheld or held, so that neither gets out as a PDF.
  const source = await studio.files.downloadFile(projectId, path, { revision, draft });
  const shown = source.revision;
  const files = await studio.files.snapshot(projectId, shown);
  const from = fullestFormOf(path, files, to);

  const folder = new Folder(await mkdtemp(join(tmpdir(), "handover-export-")));
  try {
    for (const needed of [from, ...[...files.keys()].filter(isPicture)]) {
      await folder.write(needed, await readFile((await studio.files.locate(projectId, needed, shown)).location));
    }
    const records = await studio.files.records(projectId);
    const sources = await (await studio.ledgers.sources(projectId, shown)).list();
    const style = await studio.projects.houseStyle(projectId);
    const conversion = { ...style, host: studio.host, signal, sources, within: { folder, path: from, records } };
    const { bytes, notes } = await convertFile(await folder.resolve(from), to, conversion);
    return { name: downloadName(withExtension(fileNameOf(path), to), source.draft), bytes, notes };
  } finally {
    await rm(folder.root, { recursive: true, force: true });
  }
}

/** Read back, a Word export has lost its charts and design. Its Markdown has them, as long as the two say the same. */
function fullestFormOf(path: string, files: Snapshot, to: Format): string {
  const file = files.file(path);
  const [source] = file?.builtFrom ?? [];
  const isCurrent = source && isRebuildable(file) && files.get(source.path) === source.sha256;
  return isCurrent && outputKindOf(source.path) === "markdown" && convertsAlike(path, source.path, to)
    ? source.path
    : path;
}

function isPicture(path: string): boolean {
  return mime.getType(path)?.startsWith("image/") ?? false;
}
