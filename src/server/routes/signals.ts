import { z } from "zod";
import { SignalSchema } from "../../core/signal.ts";
import type { Routes } from "../context.ts";
import { flag, IdParams } from "../parsing.ts";

const choice = z.union([z.string(), z.int()]).optional();
const AnswerSchema = z
  .object({ option: choice.describe("An option's text, or its number from 1"), answer: choice.describe("The same") })
  .refine(({ option, answer }) => (option ?? answer) !== undefined, { path: ["option"], error: "is missing" });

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
    ({ params, body }) => signals.answer(params.id, String(body.option ?? body.answer)),
  );
};
