import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import mime from "mime";
import { fileNameOf, withExtension } from "../core/paths.ts";
import { downloadName } from "../core/standing.ts";
import { SourceStore } from "../sources/source-store.ts";
import { Folder } from "../store/folder.ts";
import { convertFile, type Format } from "./convert.ts";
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

  const folder = new Folder(await mkdtemp(join(tmpdir(), "handover-export-")));
  try {
    const pictures = (await studio.files.list(projectId, shown)).map((file) => file.path).filter(isPicture);
    for (const needed of [path, ...pictures]) {
      await folder.write(needed, await readFile((await studio.files.locate(projectId, needed, shown)).location));
    }
    const records = await studio.files.records(projectId);
    const sources = await new SourceStore(records).list();
    const style = await studio.projects.houseStyle(projectId);
    const conversion = { ...style, host: studio.host, signal, sources, within: { folder, path, records } };
    const { bytes, notes } = await convertFile(await folder.resolve(path), to, conversion);
    return { name: downloadName(withExtension(fileNameOf(path), to), source.draft), bytes, notes };
  } finally {
    await rm(folder.root, { recursive: true, force: true });
  }
}

function isPicture(path: string): boolean {
  return mime.getType(path)?.startsWith("image/") ?? false;
}
