import { z } from "zod";
import { parseInput } from "../core/errors.ts";
import type { App } from "./context.ts";

export const MAX_BODY_BYTES = 5 * 2 ** 20;

const SUBJECTS: Record<string, string> = { querystring: "The query", params: "The address", headers: "A header" };

/** Reads every body as JSON, whatever it is labelled, so that `curl -d` needs no header. */
export function parseRequests(app: App): void {
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("*", { parseAs: "string" }, (request, body, done) =>
    body.trim() === "" ? done(null, {}) : parseJson(request, body, done),
  );
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart = "body", method, url }) => (value) => {
    const advice = { fix: `See ${method} ${url} in /api/openapi.json.`, fixOnPage: "Correct that, and try again." };
    return { value: parseInput(schema, value ?? {}, SUBJECTS[httpPart] ?? "The request", advice) };
  });
  // The compiler has already held each answer to its schema.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
}

export const IdParams = z.object({ id: z.string() });
export const PathParams = IdParams.extend({ "*": z.string() });

export const revisionNumber = z.coerce.number().int().positive();
export const RevisionQuery = z.object({ revision: revisionNumber.optional() });

export const PageQuery = z.object({
  after: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(500).optional(),
  search: z.string().max(200).optional(),
});

export const flag = z.stringbool().optional();

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}
