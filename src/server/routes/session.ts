import { randomUUID } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { type Session, SessionSchema } from "../../core/settings-view.ts";
import { productVersion } from "../../studio/version.ts";
import type { Routes } from "../context.ts";
import { isLoopback, STUDIO_HOST } from "../hosts.ts";
import { endSession, isSignedIn, sessionCookie, sessionOf, signInRequired } from "../session.ts";
import { sameSecret } from "../signer.ts";

const SignInSchema = z.object({
  token: z.string().trim(),
  /** A sign-in under another of the studio's names. Signing out under either name then ends both. */
  continues: z.string().min(1).max(64).optional(),
});

export const sessionRoutes: Routes = (app, context) => {
  const { token } = context;
  const health = { status: "ok", version: productVersion() };
  const config = { access: "public" } as const;
  const response = { 200: SessionSchema };
  const session = ({ hostname, port }: FastifyRequest, signedIn: boolean): Session => ({
    tokenRequired: token !== undefined,
    signedIn,
    studioUrl: isLoopback(hostname) ? `http://${STUDIO_HOST}:${port ?? 80}` : null,
  });

  app.get(
    "/api/health",
    { schema: { summary: "Is it up?", response: { 200: z.object({ status: z.string(), version: z.string() }) } } },
    async () => health,
  );

  app.get("/api/session", { config, schema: { summary: "Is a sign-in needed?", response } }, async (request) => ({
    ...session(request, await isSignedIn(request, context)),
    id: sessionOf(request, context.signer) ?? undefined,
  }));

  app.post(
    "/api/session",
    { config, schema: { summary: "Sign a browser in", body: SignInSchema, response } },
    async (request, reply) => {
      if (token !== undefined && !sameSecret(request.body.token, token)) throw signInRequired("That is not the token.");
      // The browser is about to forget its earlier cookie, and could never sign that one out.
      await endSession(request, context);
      const { continues } = request.body;
      const id = continues && !(await context.studio.endedSessions.has(continues)) ? continues : randomUUID();
      reply.header("set-cookie", sessionCookie(request, context.signer, id));
      return { ...session(request, true), ...(token !== undefined && { id }) };
    },
  );

  app.delete("/api/session", { config, schema: { summary: "Sign out", response } }, async (request, reply) => {
    await endSession(request, context);
    reply.header("set-cookie", sessionCookie(request, null));
    return session(request, token === undefined);
  });
};
