import mime from "mime";
import { z } from "zod";
import { parseInput } from "../../core/errors.ts";
import { FileVerdictSchema } from "../../core/file-check.ts";
import { MAX_BRIEF_CHARACTERS } from "../../core/requests.ts";
import { FILE_LIMITS } from "../../formats/limits.ts";
import type { Routes } from "../context.ts";
import { disconnection } from "../disconnection.ts";
import { partsOf } from "../multipart.ts";

const FieldsSchema = z.strictObject({
  brief: z.string().max(MAX_BRIEF_CHARACTERS).optional(),
  read: z.stringbool().optional(),
  budget: z.coerce.number().positive().optional(),
  budgetTokens: z.coerce.number().int().positive().optional(),
});

const FORM =
  "A multipart form: `file` is the Word file, deck, PDF or Markdown, and each `sources` a file that it rests on. Optional fields are `brief`, `read`, `budget` and `budgetTokens`.";

export const checkRoutes: Routes = (app, { settings }) => {
  app.post(
    "/api/checks",
    {
      schema: {
        summary: "Check a file, and look for its figures in its sources",
        description: `${FORM} Nothing is kept.`,
        response: { 200: FileVerdictSchema },
      },
    },
    async (request, reply) => {
      const { badForm, checkSent } = await import("../../studio/check-sent.ts");
      if (!request.isMultipart()) throw badForm("The request holds no file to check.");
      return checkSent(
        async (keep) => {
          const fields: Record<string, unknown> = {};
          for await (const part of partsOf(request)) {
            if (part.type === "field") fields[part.fieldname] = part.value;
            else {
              // A refusal must not destroy the part, or the answer could not be sent.
              const content = part.file.iterator({ destroyOnReturn: false });
              const role = part.fieldname === "file" ? "file" : "source";
              await keep(role, part.filename, content).finally(() => part.file.resume());
            }
          }
          return parseInput(FieldsSchema, fields, "The form", FORM);
        },
        { settings: settings.current(), signal: disconnection(reply) },
      );
    },
  );

  app.post(
    "/api/checks/workbook",
    {
      bodyLimit: FILE_LIMITS.documentBytes,
      schema: {
        summary: "A check's figures as a workbook",
        body: FileVerdictSchema.pick({ figures: true, notes: true }),
      },
    },
    async ({ body }, reply) => {
      const { figuresWorkbook } = await import("../../studio/figures-workbook.ts");
      return reply.type(mime.getType("xlsx") ?? "").send(Buffer.from(figuresWorkbook(body)));
    },
  );
};
