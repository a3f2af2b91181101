import { parse, serialize } from "cookie";
import type { FastifyRequest } from "fastify";
import { HandoverError } from "../core/errors.ts";
import { sha256 } from "../store/hash.ts";
import type { Context } from "./context.ts";
import { isStudioHost } from "./hosts.ts";
import { type Signer, sameSecret } from "./signer.ts";

const SESSION_SECONDS = 30 * 24 * 60 * 60;

export async function isSignedIn(request: FastifyRequest, { token, signer, studio }: Context): Promise<boolean> {
  if (token === undefined) return true;
  const bearer = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (bearer !== undefined) return sameSecret(bearer, token);
  const session = sessionOf(request, signer);
  return session !== null && !(await studio.endedSessions.has(session));
}

/** Makes every copy of this request's cookie worthless. */
export async function endSession(request: FastifyRequest, { token, signer, studio }: Context): Promise<void> {
  const session = token === undefined ? null : sessionOf(request, signer);
  if (session) await studio.endedSessions.add(session, Date.now() + SESSION_SECONDS * 1000);
}

/** The id of the sign-in. Null when the cookie is missing, forged or expired. */
export function sessionOf(request: FastifyRequest, signer: Signer): string | null {
  const cookie = parse(request.headers.cookie ?? "")[cookieFor(request).name] ?? "";
  const id = signer.read("session", cookie);
  // The cookies of version 0.1.0 carry no id.
  return id === "" ? sha256(cookie) : id;
}

/** The Set-Cookie header that signs in, or out when there is no signer. The token itself is never stored. */
export function sessionCookie(request: FastifyRequest, signer: Signer | null, id = ""): string {
  const { name, secure } = cookieFor(request);
  const value = signer?.sign("session", id, SESSION_SECONDS) ?? "";
  const maxAge = signer ? SESSION_SECONDS : 0;
  return serialize(name, value, { path: "/", httpOnly: true, sameSite: "strict", secure, maxAge });
}

export function signInRequired(problem = "This Handover needs a token."): HandoverError {
  return new HandoverError({
    code: "sign-in-required",
    kind: "forbidden",
    problem,
    fix: "Sign in with the value of HANDOVER_TOKEN, or send it as `Authorization: Bearer <token>`.",
    fixOnPage: "Enter the access token that whoever runs this studio gave you, and press Sign in.",
  });
}

/** A sibling host can plant any cookie but a `__Host-` one. Browsers refuse that kind over plain HTTP elsewhere. */
function cookieFor({ hostname, headers }: FastifyRequest): { name: string; secure: boolean } {
  const secure = isStudioHost(hostname) || headers["x-forwarded-proto"] === "https";
  return { name: secure ? "__Host-handover" : "handover", secure };
}
