import { z } from "zod";

/** A path as snapshots hold it (relative, with forward slashes), or null when it leaves the project. */
export function normalizeProjectPath(path: string): string | null {
  if (/^([/\\]|[a-z]:)/i.test(path) || /\p{Cc}/u.test(path)) return null;
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === "..") {
      if (segments.pop() === undefined) return null;
    } else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

export const ProjectPathSchema = z
  .string()
  .max(500)
  .refine((path) => Boolean(normalizeProjectPath(path)), "must be a file's path inside the project")
  .overwrite((path) => normalizeProjectPath(path) ?? path);

export function isInside(path: string, folder: string): boolean {
  return folder === "" || path.startsWith(`${folder}/`);
}

/** An app at the project's root is checked as ".", which is no name to show. */
export function targetInWords(target: string): string {
  return target === "." ? "the app" : target;
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** Lower case, without the dot; empty when there is none. */
export function extensionOf(path: string): string {
  return /[^/]\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function withExtension(path: string, extension: string): string {
  return `${path.replace(/(?<=[^/])\.[^./]+$/, "")}.${extension}`;
}

/** `report.md` and "draft" give `report.draft.md`. */
export function markedPath(path: string, mark: string): string {
  const end = path.length - (extensionOf(path) ? extensionOf(path).length + 1 : 0);
  return `${path.slice(0, end)}.${mark}${path.slice(end)}`;
}

/** What a file that is being changed is cited as. Its own name is the result's, and may be an attachment's too. */
export const originalSourceName = (name: string) => markedPath(name, "original");
