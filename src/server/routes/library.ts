import { z } from "zod";
import {
  GeneratorFormSchema,
  LibraryEntrySchema,
  LibraryFileSchema,
  LibraryItemSchema,
  LibraryKindSchema,
} from "../../core/library.ts";
import { decodeFiles } from "../../library/item-files.ts";
import { vocabularyOf } from "../../studio/vocabulary.ts";
import type { Routes } from "../context.ts";
import { IdParams } from "../parsing.ts";
import { PROJECT } from "./projects.ts";

const ITEM = "/api/library/:kind/:id";
const APPROVAL = "/api/library/skill/:id/approval";

const KindParams = z.object({ kind: LibraryKindSchema });
const params = KindParams.extend(IdParams.shape);
const Files = z.object({ files: z.array(LibraryFileSchema) });
const AsRead = z.object({ digest: z.string().describe("As it came with the files that were read.") });
const response = { 200: LibraryEntrySchema };
const created = { 201: LibraryEntrySchema };

export const libraryRoutes: Routes = (app, { studio: { library, projects }, settings }) => {
  const vocabulary = async () => vocabularyOf(await library.agents(), settings.current());

  app.get(
    "/api/library",
    { schema: { summary: "List generators, agents and skill bundles", response: { 200: z.array(LibraryItemSchema) } } },
    () => library.list(),
  );

  app.post(
    "/api/library/:kind",
    { schema: { summary: "Add an item to the library", params: KindParams, body: Files, response: created } },
    async ({ params: { kind }, body }, reply) =>
      reply.code(201).send(await library.save(kind, decodeFiles(body.files), { vocabulary: await vocabulary() })),
  );

  app.get(ITEM, { schema: { summary: "Read an item with its files", params, response } }, ({ params: { kind, id } }) =>
    library.read(kind, id),
  );

  app.put(
    ITEM,
    { schema: { summary: "Replace an item's files", params, body: Files.extend(AsRead.shape), response } },
    async ({ params: { kind, id }, body: { files, digest } }) =>
      library.save(kind, decodeFiles(files), { replaces: { id, digest }, vocabulary: await vocabulary() }),
  );

  app.delete(ITEM, { schema: { summary: "Delete an item", params } }, async ({ params: { kind, id } }, reply) => {
    await library.remove(kind, id);
    return reply.code(204).send();
  });

  app.put(
    APPROVAL,
    { schema: { summary: "Approve a skill bundle as it was read", params: IdParams, body: AsRead, response } },
    ({ params: { id }, body }) => library.approve(id, body.digest).then(() => library.read("skill", id)),
  );

  app.delete(
    APPROVAL,
    { schema: { summary: "Withdraw a skill bundle's approval", params: IdParams, response } },
    ({ params: { id } }) => library.revoke(id).then(() => library.read("skill", id)),
  );

  app.post(
    `${PROJECT}/generator`,
    {
      schema: {
        summary: "Save its plan as a generator",
        params: IdParams,
        body: GeneratorFormSchema,
        response: created,
      },
    },
    async ({ params: { id }, body }, reply) => reply.code(201).send(await projects.saveAsGenerator(id, body)),
  );
};
