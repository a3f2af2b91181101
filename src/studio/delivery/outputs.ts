import mime from "mime";
import type { Output, OutputKind } from "../../core/output.ts";
import { isResearchNote, outputKindOf } from "../../core/output-kind.ts";
import { fileNameOf } from "../../core/paths.ts";
import { isUtf8Text } from "../../formats/text.ts";
import { isCatchAll } from "../../kinds/contracts.ts";
import type { Blobs } from "../../store/blobs.ts";
import { sha256 } from "../../store/hash.ts";
import { folderHolding, rankOf } from "./presentation.ts";
import { isDraftFolder, type StoredRevision } from "./stored-revision.ts";

export const MAX_OUTPUTS = 400;
const MAX_SNIFFED_BYTES = 2 * 1024 * 1024;

export function mediaTypeOf(path: string, kind = outputKindOf(path)): string {
  const known = mime.getType(path);
  // By its extension alone, TypeScript would be a video stream.
  if (kind === "text" || (kind === "code" && !known?.startsWith("text/"))) return "text/plain";
  return known ?? "application/octet-stream";
}

export async function kindOfFile(path: string, blobs: Blobs, hash: string): Promise<OutputKind> {
  const known = outputKindOf(path);
  if (known) return known;
  if ((await blobs.size(hash)) > MAX_SNIFFED_BYTES) return "file";
  const bytes = await blobs.read(hash);
  return isUtf8Text(bytes) ? "text" : "file";
}

export function fileUrl(projectId: string, path: string, revision: number): string {
  return `/api/files/project/${projectId}/${path.split("/").map(encodeURIComponent).join("/")}?revision=${revision}`;
}

/** An output's id names its project and revision, so a link keeps giving the bytes that it gave. */
function outputId({ project, revision }: StoredRevision, path: string): string {
  return `${project.id}-${revision.number}-${sha256(path).slice(0, 12)}`;
}

export function parseOutputId(id: string): { projectId: string; revision: number } | null {
  const [, projectId, revision] = /^(p_\w+)-(\d{1,6})-[0-9a-f]{12}$/.exec(id) ?? [];
  return projectId ? { projectId, revision: Number(revision) } : null;
}

/** An app is one output. Other deliverables and research that lie in its folder are still shown by themselves. */
function standsAlone(path: string, stored: StoredRevision): boolean {
  const isOfficeFile = ["pptx", "docx", "xlsx"].includes(outputKindOf(path) ?? "");
  const promised = stored.planned.filter(({ contract }) => !isCatchAll(contract));
  return !folderHolding(path, stored.presented) || isResearchNote(path) || isOfficeFile || rankOf(path, promised) <= 1;
}

async function fileOutput(stored: StoredRevision, blobs: Blobs, path: string): Promise<Output> {
  const hash = stored.files.get(path) ?? "";
  const { builtFrom, edited } = stored.files.file(path) ?? {};
  const kind = await kindOfFile(path, blobs, hash);
  const url = fileUrl(stored.project.id, path, stored.revision.number);
  const withheld = stored.presented.withheld.find((each) => each.path === path)?.reason;
  return {
    id: outputId(stored, path),
    kind,
    name: fileNameOf(path),
    path,
    url,
    size: await blobs.size(hash),
    mediaType: mediaTypeOf(path, kind),
    previewUrl: kind === "html" ? url : null,
    ...(builtFrom && { builtFrom: builtFrom.map((source) => source.path) }),
    ...(edited && builtFrom && { edited: true }),
    ...(stored.standing.isDraft(path) && { draft: true }),
    ...(withheld && { withheld }),
  };
}

async function folderOutput(
  stored: StoredRevision,
  blobs: Blobs,
  folder: StoredRevision["presented"]["folders"][number],
): Promise<Output> {
  const { project, revision } = stored;
  const path = folder.path || ".";
  const inside = [...stored.files].filter(([file]) => folderHolding(file, stored.presented) === folder);
  const sizes = await Promise.all(inside.map(([, hash]) => blobs.size(hash)));
  const id = outputId(stored, path);
  return {
    id,
    kind: folder.kind,
    name: fileNameOf(folder.path) || project.title,
    path,
    url: `/api/files/download?id=${id}`,
    size: sizes.reduce((sum, size) => sum + size, 0),
    mediaType: "application/zip",
    previewUrl: folder.page ? fileUrl(project.id, folder.page, revision.number) : null,
    fileCount: inside.length,
    ...(isDraftFolder(stored, folder.path) && { draft: true }),
  };
}

/** Read from the stored files, whatever any agent said. `total` counts those beyond the cut too. */
export async function outputsOf(stored: StoredRevision, blobs: Blobs): Promise<{ outputs: Output[]; total: number }> {
  const folders = stored.presented.folders.toSorted((a, b) => a.path.length - b.path.length);
  const isWithheld = (path: string) => stored.presented.withheld.some((each) => each.path === path);
  const paths = [...stored.files.keys()]
    .filter((path) => standsAlone(path, stored) && !stored.presented.workings.some((each) => each.path === path))
    .map((path) => ({ path, rank: isWithheld(path) ? 6 : rankOf(path, stored.planned) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ path }) => path);
  const outputs = await Promise.all([
    ...folders.map((folder) => folderOutput(stored, blobs, folder)),
    ...paths.slice(0, MAX_OUTPUTS - folders.length).map((path) => fileOutput(stored, blobs, path)),
  ]);
  return { outputs, total: folders.length + paths.length };
}
