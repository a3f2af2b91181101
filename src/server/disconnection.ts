import type { FastifyReply } from "fastify";

/** Aborts once nobody waits for this answer any more. */
export function disconnection(reply: FastifyReply): AbortSignal {
  const gone = new AbortController();
  reply.raw.once("close", () => gone.abort());
  return gone.signal;
}
