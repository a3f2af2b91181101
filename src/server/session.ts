import { parse, serialize } from "cookie";
import type { FastifyRequest } from "fastify";
import { HandoverError } from "../core/errors.ts";
import type { Context } from "./context.ts";
import { isStudioHost } from "./hosts.ts";
import { type Signer, sameSecret } from "./signer.ts";

const SESSION_SECONDS = 30 * 24 * 60 * 60;

export function isSignedIn(request: FastifyRequest, { token, signer }: Context): boolean {
  if (token === undefined) return true;
  const bearer = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (bearer !== undefined) return sameSecret(bearer, token);
  return signer.read("session", parse(request.headers.cookie ?? "")[cookieFor(request).name] ?? "") !== null;
}

/** The Set-Cookie header that signs in, or out when there is no signer. The token itself is never stored. */
export function sessionCookie(request: FastifyRequest, signer: Signer | null): string {
  const { name, secure } = cookieFor(request);
  const value = signer?.sign("session", "", SESSION_SECONDS) ?? "";
  const maxAge = signer ? SESSION_SECONDS : 0;
  return serialize(name, value, { path: "/", httpOnly: true, sameSite: "strict", secure, maxAge });
}

export function signInRequired(problem = "This Handover needs a token."): HandoverError {
  return new HandoverError({
    code: "sign-in-required",
    kind: "forbidden",
    problem,
    fix: "Sign in with the value of HANDOVER_TOKEN, or send it as `Authorization: Bearer <token>`.",
  });
}

/** A sibling host can plant any cookie but a `__Host-` one. Browsers refuse that kind over plain HTTP elsewhere. */
function cookieFor({ hostname, headers }: FastifyRequest): { name: string; secure: boolean } {
  const secure = isStudioHost(hostname) || headers["x-forwarded-proto"] === "https";
  return { name: secure ? "__Host-handover" : "handover", secure };
}
