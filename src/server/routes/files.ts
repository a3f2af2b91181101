import { create as contentDisposition } from "content-disposition";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { HandoverError } from "../../core/errors.ts";
import { OutputSchema } from "../../core/output.ts";
import { MISSING_EVIDENCE_HEADER } from "../../core/receipt.ts";
import { UploadSchema } from "../../core/requests.ts";
import type { NamedFile } from "../../studio/delivery/downloads.ts";
import type { Routes } from "../context.ts";
import { receiveFile } from "../multipart.ts";
import { flag, IdParams, PageQuery, PathParams, pageOf, RevisionQuery } from "../parsing.ts";
import { FRAME_PATH } from "../previews/addresses.ts";
import { sendDownload, sendProjectFile } from "../send-file.ts";
import { PROJECT } from "./projects.ts";

const TICKET_SECONDS = 12 * 60 * 60;

const OutputsPage = pageOf(OutputSchema.extend({ projectId: z.string(), projectTitle: z.string() }));
const FileList = z.object({
  workingCopy: z.string(),
  files: z.array(z.object({ path: z.string(), size: z.number(), draft: z.boolean().optional() })),
});

export const fileRoutes: Routes = (app, { studio: { files, previews, uploads }, signer }) => {
  app.get(
    "/api/files/project/:id/*",
    { schema: { summary: "A file of a project", params: PathParams, querystring: RevisionQuery } },
    async (request, reply) => {
      const { id, "*": path } = request.params;
      const { revision } = request.query;
      const file = await files.named(id, path, revision);
      if (!file.mediaType.startsWith("text/html") || !opensAsPage(request)) return sendInline(reply, file);
      // A build expects to be served at the root, with its back end, and would be blank from here.
      if (file.built) return reply.redirect(`${FRAME_PATH}/${(await previews.built(id, { revision })).label}/`);
      const ticket = signer.sign("frame", `${id} ${revision ?? ""}`, TICKET_SECONDS);
      return reply.redirect(`/api/frames/${ticket}/${path.split("/").map(encodeURIComponent).join("/")}`);
    },
  );

  // A sandboxed page has no origin and no cookie, so the guard would refuse its own styles, scripts and pictures.
  // The ticket in its path lets it read that one project's files and nothing else.
  app.get(
    "/api/frames/:id/*",
    { config: { access: "ticket" }, schema: { hide: true, params: PathParams } },
    async ({ params }, reply) => {
      const [projectId, revision] = signer.read("frame", params.id)?.split(" ") ?? [];
      if (!projectId) throw expired();
      const file = await files.named(projectId, params["*"], Number(revision) || undefined);
      return sendInline(reply.header("access-control-allow-origin", "*"), file);
    },
  );

  app.get(
    "/api/files/project/:id.zip",
    {
      schema: {
        summary: "The hand-over, with its receipt",
        params: IdParams,
        querystring: RevisionQuery.extend({
          attachments: z.union([z.literal("cited"), z.stringbool()], "Give 0, cited or 1").optional(),
        }),
      },
    },
    async ({ params, query }, reply) => {
      const handOver = await files.handOver(params.id, query);
      if (handOver.unverifiable.length > 0)
        reply.header(
          MISSING_EVIDENCE_HEADER,
          "Cited attachments are left out. Add attachments=cited, so that verify can check them.",
        );
      return sendDownload(reply, handOver);
    },
  );

  app.get(
    "/api/files/download",
    {
      schema: {
        summary: "An output: its file, or a zip of its folder",
        querystring: RevisionQuery.extend({ id: z.string(), draft: flag }),
      },
    },
    async ({ query: { id, ...options } }, reply) => sendDownload(reply, await files.download(id, options)),
  );

  app.get(
    "/api/files/folder",
    {
      schema: {
        summary: "A zip of any folder",
        querystring: RevisionQuery.extend({ project: z.string(), path: z.string().default("") }),
      },
    },
    async ({ query }, reply) => sendDownload(reply, await files.folder(query.project, query.path, query.revision)),
  );

  app.get(
    "/api/files",
    { schema: { summary: "List the outputs of all projects", querystring: PageQuery, response: { 200: OutputsPage } } },
    ({ query }) => files.everywhere(query),
  );

  app.get(
    `${PROJECT}/files`,
    {
      schema: { summary: "List its files", params: IdParams, querystring: RevisionQuery, response: { 200: FileList } },
    },
    async ({ params, query }) => ({
      files: await files.list(params.id, query.revision),
      workingCopy: files.workingCopy(params.id),
    }),
  );

  app.post(
    "/api/uploads",
    { schema: { summary: "Upload an attachment, as a multipart form", response: { 201: UploadSchema } } },
    async (request, reply) => reply.code(201).send(await receiveFile(request, uploads)),
  );

  app.delete(
    "/api/uploads/:id",
    { schema: { summary: "Delete an upload; projects keep their own copies", params: IdParams } },
    async ({ params }, reply) => reply.code(204).send(await uploads.remove(params.id)),
  );
};

/** Shown, not downloaded. The name is for whoever saves it from there. */
function sendInline(reply: FastifyReply, file: NamedFile): Promise<FastifyReply> {
  const fallback = file.name.replace(/[^\x20-\x7e]+/g, "_");
  reply.header("content-disposition", contentDisposition(file.name, { type: "inline", fallback }));
  return sendProjectFile(reply, file);
}

/** Over plain HTTP to another machine a browser sends only the second header. */
function opensAsPage({ headers }: FastifyRequest): boolean {
  return /^(document|iframe)$/.test(String(headers["sec-fetch-dest"])) || "upgrade-insecure-requests" in headers;
}

function expired(): HandoverError {
  return new HandoverError({
    code: "link-expired",
    kind: "forbidden",
    problem: "This link to a project's page is no longer valid.",
    fix: "Open the file again from its project.",
  });
}
