import type { AttachmentShare } from "../../core/receipt.ts";

type Query = Record<string, string | number | null | undefined>;

/** One revision of one project: all that is needed to find its files. */
export type Place = { id: string; revision?: number };

export function withQuery(path: string, query: Query): string {
  const present = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  const search = new URLSearchParams(present.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export function projectApi(id: string, route = "", query: Query = {}): string {
  return withQuery(`/api/studio/projects/${encodeURIComponent(id)}${route}`, query);
}

export function recordUrl(id: string, name: string): string {
  return projectApi(id, `/records/${encodePath(name)}`);
}

export function fileUrl({ id, revision }: Place, path: string): string {
  return withQuery(`/api/files/project/${id}/${encodePath(path)}`, { revision });
}

export function downloadUrl({ revision }: Place, output: { id: string; draft?: boolean }): string {
  return withQuery("/api/files/download", { id: output.id, revision, draft: output.draft ? 1 : null });
}

export function folderUrl({ id, revision }: Place, path: string): string {
  return withQuery("/api/files/folder", { project: id, path, revision });
}

export function exportUrl(
  { id, revision }: Place,
  { path, draft }: { path: string; draft?: boolean },
  to: string,
): string {
  return projectApi(id, "/export", { path, to, revision, draft: draft ? 1 : null });
}

export function ledgerWorkbookUrl({ id, revision }: Place, path: string): string {
  return projectApi(id, "/ledger.xlsx", { path, revision });
}

export function handOverUrl({ id, revision }: Place, attachments: AttachmentShare = false): string {
  return withQuery(`/api/files/project/${id}.zip`, {
    revision,
    attachments: attachments === true ? 1 : attachments || null,
  });
}

/** What the project page shows. It all lives in the address, so that any view can be linked to. */
export type View = {
  revision?: number;
  tab?: string;
  output?: string;
  slide?: number;
  /** 1 while every figure is marked by its origin. */
  audit?: number;
  /** The number of the figure whose origin is shown. */
  figure?: number;
  finding?: string;
  evidence?: string;
  task?: string;
  /** The id of the source whose readout is open. */
  attachment?: string;
};

export function projectPage(id: string, view: View = {}): string {
  return withQuery(`/projects/${id}`, view);
}
