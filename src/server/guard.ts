import type { FastifyRequest } from "fastify";
import { HandoverError } from "../core/errors.ts";
import type { App, Context } from "./context.ts";
import { isLoopback, isStudioHost } from "./hosts.ts";
import { isSignedIn, signInRequired } from "./session.ts";

/** Keeps other sites, generated apps among them, from using the studio through the user's browser. */
export function guardRequests(app: App, context: Context): void {
  app.addHook("onRequest", async (request, reply) => {
    reply.header("x-content-type-options", "nosniff").header("referrer-policy", "same-origin");
    const { access } = request.routeOptions.config;
    if (!knowsHost(request.hostname, context.token !== undefined)) throw unknownHost(request);
    if (access === "ticket") return;
    if (!comesFromStudio(request) && !(access === "public" && followsLink(request))) throw foreignOrigin(request);
    if (access !== "public" && !(await isSignedIn(request, context))) throw signInRequired();
  });
}

/** A site can point its own name at 127.0.0.1. Behind a token that gains it nothing, so any public name may be used. */
function knowsHost(hostname: string, hasToken: boolean): boolean {
  return isLoopback(hostname) || isStudioHost(hostname) || (hasToken && !/\.localhost\.?$/i.test(hostname));
}

function comesFromStudio({ headers }: FastifyRequest): boolean {
  const { origin, host, "x-forwarded-host": forwarded, "sec-fetch-site": site = "none" } = headers;
  if (site !== "same-origin" && site !== "none") return false;
  return origin === undefined || (URL.canParse(origin) && [host, forwarded].includes(new URL(origin).host));
}

/** A link from elsewhere may open the page, which holds no data and does nothing by being opened. */
function followsLink({ method, headers, url }: FastifyRequest): boolean {
  return method === "GET" && headers["sec-fetch-dest"] === "document" && !url.startsWith("/api/");
}

function unknownHost({ host }: FastifyRequest): HandoverError {
  return new HandoverError({
    code: "unknown-host",
    kind: "forbidden",
    problem: `Handover does not answer to the name ${host}.`,
    fix: "Use localhost or 127.0.0.1, or set HANDOVER_TOKEN to serve under another name.",
  });
}

function foreignOrigin({ headers }: FastifyRequest): HandoverError {
  return new HandoverError({
    code: "foreign-origin",
    kind: "forbidden",
    problem: `This request came from ${headers.origin ?? "another site"}, not from Handover's own page.`,
    fix: "Call the API from Handover's page or from a script. A proxy must pass on the Host header.",
  });
}
