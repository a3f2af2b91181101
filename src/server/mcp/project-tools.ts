import { z } from "zod";
import { RefreshRequestSchema } from "../../core/refresh.ts";
import { NewProjectSchema, RunOptionsSchema } from "../../core/requests.ts";
import { isTheme } from "../../core/themes.ts";
import { ContractInput, contractOf } from "./check-tools.ts";
import { answer, type Tools } from "./context.ts";
import { follow, progressOf } from "./progress.ts";

/** Full Auto is the user's to choose, when they start the server. */
const RunInput = RunOptionsSchema.omit({ mode: true });
const attachments = z.array(z.string()).default([]).describe("Paths of files to work from.");
const project = z.string().describe("The project's id.");
const readOnly = { readOnlyHint: true };

export const projectTools: Tools = (server, { studio: open, upload }) => {
  server.registerTool(
    "list_generators",
    {
      description: "List the ready-made plans that a project can start from, with their inputs.",
      annotations: readOnly,
    },
    () =>
      answer(async () => ({
        generators: (await (await open()).library.generators()).map(({ steps, ...generator }) => generator),
      })),
  );

  server.registerTool(
    "list_brands",
    {
      description: "List the user's brands, which give a project its logo, colours, fonts, templates and tone.",
      annotations: readOnly,
    },
    () =>
      answer(async () => ({
        brands: (await (await open()).brands.list()).map((brand) => ({
          id: brand.id,
          name: brand.name,
          default: brand.default,
        })),
      })),
  );

  server.registerTool(
    "start_project",
    {
      description:
        "Have a document, a deck or an app made from a brief, or the user's own Office file changed. It costs money: `budget` is in US dollars. Returns at once.",
      inputSchema: RunInput.extend({
        ...NewProjectSchema.pick({ brief: true, title: true, generatorId: true, inputs: true }).shape,
        edit: z
          .string()
          .optional()
          .describe("The path of a .docx, .pptx or .xlsx to change. The work is done on a copy."),
        attachments,
        template: NewProjectSchema.shape.template.describe(
          "For decks, a theme or the path of a .pptx or .potx file; for documents, that of a .docx or .dotx. A list has one of each.",
        ),
        brand: z.string().optional().describe('A brand of list_brands, or "none". Left out, it is the default brand.'),
        contract: ContractInput,
      }),
    },
    ({ edit, attachments, template = [], contract, ...request }) =>
      answer(async () => {
        const studio = await open();
        const templates = [template].flat().filter(Boolean);
        const given = {
          contract: await contractOf(contract),
          edit: (await upload(studio, edit ? [edit] : []))[0],
          attachments: await upload(studio, attachments),
          template: [
            ...templates.filter(isTheme),
            ...(await upload(
              studio,
              templates.filter((each) => !isTheme(each)),
            )),
          ],
        };
        return progressOf(studio, await studio.projects.create({ ...request, ...given }));
      }),
  );

  server.registerTool(
    "follow_project",
    {
      description:
        "Wait until a project ends, asks a question or `seconds` have passed, and see where it stands. Call it again while its status is planning or running.",
      inputSchema: z.object({
        project,
        after: z.int().min(0).default(0).describe("The `next` of the last call, so as to get only new events."),
        seconds: z.number().min(0).max(600).default(45),
      }),
      annotations: readOnly,
    },
    ({ project, ...wait }, { mcpReq }) => answer(async () => follow(await open(), project, wait, mcpReq.signal)),
  );

  server.registerTool(
    "answer_signal",
    {
      description:
        "Answer a project's question. An approval or a change of contract is the user's to give: ask them first.",
      inputSchema: z.object({
        signal: z.string().describe("The Signal's id."),
        option: z.union([z.string(), z.int()]).describe("An option's text, or its number from 1."),
      }),
    },
    ({ signal, option }) => answer(async () => (await open()).signals.answer(signal, String(option))),
  );

  server.registerTool(
    "revise_project",
    {
      description: "Ask for a change. The last accepted revision stays the hand-over until the new one is accepted.",
      inputSchema: RunInput.extend({ project, text: z.string(), attachments }),
    },
    ({ project, attachments, ...followUp }) =>
      answer(async () => {
        const studio = await open();
        const uploads = await upload(studio, attachments);
        return progressOf(studio, await studio.projects.revise(project, { ...followUp, attachments: uploads }));
      }),
  );

  server.registerTool(
    "refresh_project",
    {
      description:
        "Bring a document or deck up to date with new versions of its attachments. Code recomputes the figures, and `refresh` tells what changed. `replaces` names the old attachments, in order, where that is unclear. `renames` say that a sheet, column, row or period has another name: they are the user's to give.",
      inputSchema: RefreshRequestSchema.omit({ mode: true }).extend({
        project,
        attachments: RefreshRequestSchema.shape.attachments.describe("Paths of the new files."),
      }),
    },
    ({ project, attachments, ...request }) =>
      answer(async () => {
        const studio = await open();
        const uploads = await upload(studio, attachments);
        return progressOf(studio, await studio.projects.refresh(project, { ...request, attachments: uploads }));
      }),
  );

  server.registerTool(
    "control_project",
    {
      description: "Pause, stop or resume a project, or run its checks again.",
      inputSchema: RunInput.extend({ project, action: z.enum(["pause", "stop", "resume", "recheck"]) }),
    },
    ({ project, action, ...options }) =>
      answer(async () => {
        const studio = await open();
        return progressOf(studio, await studio.projects[action](project, options));
      }),
  );

  server.registerTool(
    "list_projects",
    {
      description: "List projects, newest first.",
      inputSchema: z.object({ search: z.string().max(200).optional(), after: z.string().optional() }),
      annotations: readOnly,
    },
    (query) =>
      answer(async () => {
        const { items, next } = await (await open()).projects.list({ ...query, limit: 30 });
        return { next, items: items.map(({ id, title, status, updatedAt }) => ({ id, title, status, updatedAt })) };
      }),
  );
};
