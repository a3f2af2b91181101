import { Readable } from "node:stream";
import multipart, { type Multipart, type MultipartFile } from "@fastify/multipart";
import type { FastifyRequest } from "fastify";
import { HandoverError, messageOf } from "../core/errors.ts";
import { MAX_ATTACHMENTS, MAX_UPLOAD_BYTES, type Upload } from "../core/requests.ts";
import type { Uploads } from "../studio/uploads.ts";
import type { App } from "./context.ts";

const TEXT_FIELDS = new Set(["brief", "text", "title", "generatorId", "brand", "edit", "mode", "quality"]);

export async function acceptUploads(app: App): Promise<void> {
  // One byte more than the studio takes, so that it refuses a file rather than storing one that was cut short.
  const limits = { fileSize: MAX_UPLOAD_BYTES + 1, files: MAX_ATTACHMENTS + 4 };
  await app.register(multipart, { limits, throwFileSizeLimit: false });
}

export async function receiveFile(request: FastifyRequest, uploads: Uploads): Promise<Upload> {
  if (request.isMultipart()) {
    for await (const part of partsOf(request)) if (part.type === "file") return store(part, uploads);
  }
  throw new HandoverError({
    code: "no-file",
    problem: "The request holds no file.",
    fix: "Send it as multipart form data: curl -F file=@report.pdf …",
  });
}

/** A hook that turns a form with files into the JSON body that names their uploads. */
export function formAsBody(uploads: Uploads) {
  return async (request: FastifyRequest): Promise<void> => {
    if (!request.isMultipart()) return;
    const body: Record<string, unknown> = {};
    const attachments: string[] = [];
    const originals: string[] = [];
    const templates: unknown[] = [];
    for await (const part of partsOf(request)) {
      if (part.fieldname === "template")
        templates.push(part.type === "field" ? part.value : (await store(part, uploads)).id);
      else if (part.type === "field") Object.assign(body, fieldsOf(part.fieldname, part.value));
      else if (part.fieldname === "edit") originals.push((await store(part, uploads)).id);
      else attachments.push((await store(part, uploads)).id);
    }
    if (attachments.length > 0) body.attachments = [body.attachments ?? [], attachments].flat();
    if (originals.length > 1) {
      const problem = `The form has ${originals.length} files as "edit", but a project changes one.`;
      throw new HandoverError({ code: "invalid-input", problem, fix: "Start a project for each." });
    }
    if (originals.length > 0) body.edit = originals[0];
    if (templates.length > 0) body.template = templates;
    request.body = body;
  };
}

export async function* partsOf(request: FastifyRequest): AsyncIterable<Multipart> {
  try {
    yield* request.parts();
  } catch (cause) {
    throw new HandoverError({
      code: "bad-request",
      problem: `The form could not be read: ${messageOf(cause)}.`,
      fix: `Send multipart form data with at most ${MAX_ATTACHMENTS} attachments: curl -F file=@report.pdf …`,
      cause,
    });
  }
}

function store({ filename, file }: MultipartFile, uploads: Uploads): Promise<Upload> {
  // A refusal destroys the stream that it was given. The part must outlive that, or the answer could not be sent.
  const content = Readable.from(file.iterator({ destroyOnReturn: false }), { objectMode: false });
  return uploads.add(filename, content).finally(() => file.resume());
}

function fieldsOf(name: string, value: unknown): unknown {
  if (TEXT_FIELDS.has(name)) return { [name]: value };
  try {
    const parsed = typeof value === "string" ? JSON.parse(value) : value;
    return name === "request" ? parsed : { [name]: parsed };
  } catch {
    throw new HandoverError({
      code: "invalid-input",
      problem: `The form field "${name}" is not JSON.`,
      fix: "Write numbers, true, false and objects as in JSON, and send files as files.",
    });
  }
}
