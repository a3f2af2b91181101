import { posix } from "node:path";
import { fileNameOf } from "../../core/paths.ts";
import type { FileHashes } from "../../core/snapshot.ts";

const PAGES = ["dist/index.html", "build/index.html", "out/index.html", "index.html"];

/** The page that a client route belongs to: the nearest one above it, built rather than its source. */
export function pageForRoute(path: string, files: FileHashes): string | undefined {
  if (fileNameOf(path).includes(".")) return undefined;
  const segments = path.split("/");
  const folders = [...segments.map((_, up) => segments.slice(0, segments.length - up).join("/")), ""];
  return folders.flatMap((folder) => PAGES.map((page) => posix.join(folder, page))).find((page) => files.has(page));
}
