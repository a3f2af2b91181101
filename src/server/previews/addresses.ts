import type { IncomingMessage } from "node:http";
import type { FastifyRequest } from "fastify";
import { PREVIEW_LABEL } from "../../core/preview.ts";
import { isLoopback, isStudioHost, STUDIO_HOST } from "../hosts.ts";

/** Where a preview is served on the studio's own host, for a frame that has no origin. */
export const FRAME_PATH = "/api/previews";

/** The label of the preview that a request's host name stands for. */
export function labelInHost({ headers }: IncomingMessage, domain: string | undefined): string | null {
  const [label = "", ...rest] = (headers.host ?? "").toLowerCase().replace(/:\d+$/, "").split(".");
  const isSibling = rest.join(".") === domain || (rest.length === 2 && rest[1] === "localhost");
  return isSibling && PREVIEW_LABEL.test(label) ? label : null;
}

/** The scheme and the port are those by which the studio was reached, so a forwarded port carries previews too. */
export function previewUrlFor(request: FastifyRequest, label: string, domain: string | undefined): string | null {
  const { hostname, port, headers } = request;
  const studioHost = isLoopback(hostname) ? STUDIO_HOST : isStudioHost(hostname) ? hostname : undefined;
  const parent = studioHost?.replace(/^studio\./i, "") ?? domain;
  const scheme = headers["x-forwarded-proto"] === "https" ? "https" : "http";
  return parent ? `${scheme}://${label}.${parent}${port ? `:${port}` : ""}/` : null;
}

/** Every host that a preview may have, as sources of a content security policy. */
export function previewSources(domain: string | undefined): string {
  return ["localhost", ...(domain ? [domain] : [])].map((parent) => `*.${parent}:*`).join(" ");
}
