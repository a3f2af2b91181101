import { createReadStream } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { posix } from "node:path";
import { pipeline } from "node:stream/promises";
import mime from "mime";
import { extensionOf, normalizeProjectPath } from "../../../core/paths.ts";
import { answerPlainly } from "../../../host/serving/forward.ts";
import type { Folder } from "../../../store/folder.ts";

/** The file on disk for a path in a built site. A client route gets the nearest index.html; a missing asset gets none. */
export async function locateInSite(site: Folder, address: string): Promise<string | null> {
  const path = normalizeProjectPath(address.replace(/^\/+/, ""));
  if (path === null) return null;
  const segments = path.split("/");
  const pages = segments.map((_, index) => posix.join(...segments.slice(0, segments.length - index), "index.html"));
  const isAsset = mime.getType(extensionOf(path)) !== null;
  for (const candidate of isAsset ? [path] : [path, `${path}.html`, ...pages, "index.html"]) {
    if (await site.exists(candidate)) return site.resolve(candidate);
  }
  return null;
}

export async function answerFromSite(site: Folder, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname } = new URL(`http://app${request.url}`);
  const isRead = request.method === "GET" || request.method === "HEAD";
  const file = isRead ? await locateInSite(site, decodeURIComponent(pathname)) : null;
  if (!file) return answerPlainly(response, 404, "Not found");
  const type = mime.getType(file) ?? "application/octet-stream";
  response.writeHead(200, {
    "content-type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
  });
  await pipeline(createReadStream(file), response);
}
