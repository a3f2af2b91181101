import type { FastifyReply } from "fastify";
import { z } from "zod";
import {
  BrandChangeSchema,
  BrandDraftSchema,
  BrandFileKeySchema,
  BrandFileSchema,
  BrandSchema,
} from "../../core/brand.ts";
import { BrandShelf } from "../../studio/brands/brand-shelf.ts";
import { TemplateShelf } from "../../studio/template-shelf.ts";
import type { Routes } from "../context.ts";
import { disconnection } from "../disconnection.ts";
import { receiveFile } from "../multipart.ts";
import { IdParams } from "../parsing.ts";

const BRAND = "/api/brands/:id";
const params = IdParams;
const response = { 200: BrandSchema };

export const brandRoutes: Routes = (app, { studio, settings }) => {
  const shelf = new BrandShelf(studio, new TemplateShelf(studio, settings.current().home));

  app.get("/api/brands", { schema: { summary: "List brands", response: { 200: z.array(BrandSchema) } } }, () =>
    shelf.list(),
  );

  app.post(
    "/api/brands",
    { schema: { summary: "Save a new brand", body: BrandChangeSchema, response: { 201: BrandSchema } } },
    async ({ body }, reply) => reply.code(201).send(await shelf.create(body)),
  );

  app.get(BRAND, { schema: { summary: "Read a brand, by its id or name", params, response } }, ({ params: { id } }) =>
    shelf.read(id),
  );

  app.patch(
    BRAND,
    { schema: { summary: "Change a brand. What is left out stays", params, body: BrandChangeSchema, response } },
    ({ params: { id }, body }) => shelf.update(id, body),
  );

  app.delete(
    BRAND,
    { schema: { summary: "Delete a brand. Projects keep their copies", params } },
    async ({ params: { id } }, reply) => reply.code(204).send(await studio.brands.remove(id)),
  );

  app.get(
    `${BRAND}/:file`,
    {
      schema: {
        summary: "Its logo, or a sample in one of its templates, as PNG",
        params: params.extend({ file: BrandFileKeySchema }),
      },
    },
    async ({ params: { id, file } }, reply) => sendPng(reply, await shelf.preview(id, file, disconnection(reply))),
  );

  app.post(
    "/api/brand-drafts",
    {
      schema: {
        summary: "Draw a brand from a PowerPoint or Word template, sent as a multipart form",
        response: { 200: BrandDraftSchema },
      },
    },
    async (request) => shelf.draft(await receiveFile(request, studio.uploads)),
  );

  app.post(
    "/api/brand-drafts/logos",
    { schema: { summary: "Try a picture as a logo, sent as a multipart form", response: { 200: BrandFileSchema } } },
    async (request) => shelf.draftLogo(await receiveFile(request, studio.uploads)),
  );

  app.get(
    "/api/brand-drafts/logos/:id",
    { schema: { summary: "An uploaded picture as a logo, as PNG", params } },
    async ({ params: { id } }, reply) => sendPng(reply, (await shelf.logoOf(id)).bytes),
  );
};

function sendPng(reply: FastifyReply, bytes: Uint8Array): FastifyReply {
  return reply.type("image/png").header("cache-control", "private, no-cache").send(Buffer.from(bytes));
}
