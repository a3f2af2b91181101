import send from "@fastify/send";
import { create as contentDisposition } from "content-disposition";
import type { FastifyReply } from "fastify";
import { HandoverError } from "../core/errors.ts";
import type { ZipEntry } from "../formats/zip.ts";
import type { Download } from "../studio/delivery/downloads.ts";

const OWN_FILES_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'none'";

/** Whatever a model wrote runs on no origin at all, and loads nothing from outside. */
function policyFor(mediaType: string): string {
  // Browsers refuse to show a PDF in a sandbox, and their viewers keep its script from the origin.
  if (mediaType.startsWith("application/pdf")) return "frame-ancestors 'self'";
  const sandbox = mediaType.startsWith("text/html") ? "sandbox allow-scripts allow-forms allow-popups" : "sandbox";
  return `${sandbox}; ${OWN_FILES_ONLY}; frame-ancestors 'self'`;
}

export function sendProjectFile(
  reply: FastifyReply,
  { location, mediaType }: { location: string; mediaType: string },
): Promise<FastifyReply> {
  const lacksCharset = /^text\/[^;]+$/.test(mediaType);
  return sendFromDisk(reply, location, {
    "content-type": lacksCharset ? `${mediaType}; charset=utf-8` : mediaType,
    "content-security-policy": policyFor(mediaType),
    "cache-control": "private, no-cache",
  });
}

/** The same for what is made from a project's file. */
export function sendProjectBytes(reply: FastifyReply, { bytes, mediaType }: { bytes: Uint8Array; mediaType: string }) {
  const headers = { "content-security-policy": policyFor(mediaType), "cache-control": "private, no-cache" };
  return reply.type(mediaType).headers(headers).send(bytes);
}

/** With ranges and revalidation. */
export async function sendFromDisk(
  reply: FastifyReply,
  location: string,
  headers: Record<string, string>,
): Promise<FastifyReply> {
  const options = { dotfiles: "allow", index: false, lastModified: false } as const;
  const result = await send(reply.request.raw, encodeURIComponent(location), options);
  if (result.type === "directory" || result.statusCode === 404) {
    throw new HandoverError({
      code: "no-such-file",
      kind: "not-found",
      problem: `There is no file at ${reply.request.url.split("?")[0]}.`,
      fix: "Check the address, or reload the page.",
    });
  }
  return reply
    .code(result.statusCode)
    .headers({ ...result.headers, ...(result.type === "file" && headers) })
    .send(result.stream);
}

export function saveAs(reply: FastifyReply, name: string): FastifyReply {
  const fallback = name.replace(/[^\x20-\x7e]+/g, "_");
  return reply.header("content-disposition", contentDisposition(name, { fallback }));
}

export function sendDownload(reply: FastifyReply, download: Download): Promise<FastifyReply> {
  saveAs(reply, download.name);
  return "entries" in download ? sendZip(reply, download.entries) : sendProjectFile(reply, download);
}

async function sendZip(reply: FastifyReply, entries: ZipEntry[]): Promise<FastifyReply> {
  const { zipStream } = await import("../formats/zip.ts");
  // A zip takes each path once. The later entry wins, as it does when the same entries are written to a folder.
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  return reply.type("application/zip").send(zipStream(byPath.values()));
}
