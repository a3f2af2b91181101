import { z } from "zod";
import { RunOptionsSchema } from "../../core/requests.ts";
import { SignalSchema } from "../../core/signal.ts";
import type { Routes } from "../context.ts";
import { flag, IdParams } from "../parsing.ts";

const choice = z.union([z.string(), z.int()]).optional();
/** The run options are for the revision that a decision starts. */
const AnswerSchema = RunOptionsSchema.extend({
  option: choice.describe("An option's text, or its number from 1"),
  answer: choice.describe("The same"),
}).refine(({ option, answer }) => (option ?? answer) !== undefined, { path: ["option"], error: "is missing" });

export const signalRoutes: Routes = (app, { studio: { signals } }) => {
  app.get(
    "/api/signals",
    {
      schema: {
        summary: "List open questions and notices",
        querystring: z.object({ projectId: z.string().optional(), all: flag }),
        response: { 200: z.array(SignalSchema) },
      },
    },
    ({ query }) => signals.list(query),
  );

  app.post(
    "/api/signals/:id/answer",
    { schema: { summary: "Answer one", params: IdParams, body: AnswerSchema, response: { 200: SignalSchema } } },
    ({ params, body: { option, answer, ...options } }) => signals.answer(params.id, String(option ?? answer), options),
  );
};
