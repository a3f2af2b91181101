import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { knownError } from "../../core/errors.ts";
import { type ProjectEvent, TraceEventSchema } from "../../core/trace.ts";
import type { Routes } from "../context.ts";
import { disconnection } from "../disconnection.ts";
import { flag, IdParams } from "../parsing.ts";
import { isSignedIn } from "../session.ts";
import { PROJECT } from "./projects.ts";

/** Often enough that a proxy does not take a quiet stream for a dead one. */
const KEEP_ALIVE_MS = 15_000;

const seq = z.coerce.number().int().nonnegative();

export const traceRoutes: Routes = (app, context) => {
  const { studio } = context;
  app.get(
    `${PROJECT}/trace`,
    {
      schema: {
        summary: "Read its trace",
        params: IdParams,
        querystring: z.object({ after: seq.optional(), limit: z.coerce.number().int().min(1).max(5000).default(1000) }),
        response: { 200: z.array(TraceEventSchema) },
      },
    },
    ({ params, query }) => studio.events.list(params.id, query),
  );

  app.get(
    `${PROJECT}/events`,
    {
      exposeHeadRoute: false,
      schema: {
        summary: "Follow its trace as server-sent events",
        description: "A message's id is its `seq`. With `live=1`, `activity` events say what each agent is doing.",
        params: IdParams,
        querystring: z.object({ after: seq.default(0), live: flag }),
        headers: z.looseObject({ "last-event-id": seq.optional() }),
      },
    },
    async (request, reply) => {
      const { params, query, headers } = request;
      const gone = disconnection(reply);
      const { id } = await studio.projects.get(params.id);
      // A browser that reconnects repeats the address, so its header is the newer word.
      const events = studio.events.follow(id, headers["last-event-id"] ?? query.after, gone, { live: query.live });

      const stream = new PassThrough();
      stream.write("retry: 1000\n\n");
      const keepAlive = setInterval(() => stream.writable && stream.write(": still here\n\n"), KEEP_ALIVE_MS).unref();
      pipeline(
        messagesOf(events, () => isSignedIn(request, context)),
        stream,
      )
        .catch((error) => gone.aborted || knownError(error)?.kind === "not-found" || reply.log.error(error))
        .finally(() => clearInterval(keepAlive));
      return reply
        .headers({ "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" })
        .send(stream);
    },
  );
};

/** A stream outlasts the request that opened it, so the sign-in is looked at again for each message. */
async function* messagesOf(
  events: AsyncIterable<ProjectEvent>,
  mayRead: () => Promise<boolean>,
): AsyncIterable<string> {
  for await (const item of events) {
    if (!(await mayRead())) return;
    if (item.type === "trace") yield `id: ${item.event.seq}\ndata: ${JSON.stringify(item.event)}\n\n`;
    else yield `event: activity\ndata: ${JSON.stringify({ task: item.task, activity: item.activity })}\n\n`;
  }
}
