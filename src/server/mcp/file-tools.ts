import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { HandoverError } from "../../core/errors.ts";
import { inParts, partOf, resultRoom } from "../../skills/parts.ts";
import { answer, type Tools } from "./context.ts";

const OfProject = z.object({ project: z.string().describe("The project's id.") });
const readOnly = { readOnlyHint: true };

export const fileTools: Tools = (server, { studio: open, deliver }) => {
  server.registerTool(
    "list_files",
    {
      description: "List the files of a project's hand-over. `draft` marks those that were not accepted.",
      inputSchema: OfProject,
      annotations: readOnly,
    },
    ({ project }) => answer(async () => ({ files: await (await open()).files.list(project) })),
  );

  server.registerTool(
    "read_file",
    {
      description: "Read a text file of a project's hand-over. A long one comes in parts.",
      inputSchema: OfProject.extend({ path: z.string(), part: z.int().min(1).default(1) }),
      annotations: readOnly,
    },
    ({ project, path, part }) =>
      answer(async () => {
        const file = await (await open()).files.named(project, path);
        const bytes = await readFile(file.location);
        if (!isUtf8(bytes)) {
          throw new HandoverError({
            code: "not-text",
            problem: `${path} is not text.`,
            fix: "Get it with save_hand_over.",
          });
        }
        const { text, position } = partOf(inParts(bytes.toString(), resultRoom({})), part, path);
        const notice = `DRAFT: ${path} of revision ${file.revision} was not accepted. If you save it, name it ${file.name}.`;
        return [position ? `${text}\n\n${position}` : text, ...(file.draft ? [notice] : [])];
      }),
  );

  server.registerTool(
    "save_hand_over",
    {
      description:
        "Write a project's files and its receipt into a folder. A file that is in the way is renamed, never lost.",
      inputSchema: OfProject.extend({ folder: z.string().min(1) }),
    },
    ({ project, folder }) =>
      answer(async () => {
        const studio = await open();
        return deliver(studio, await studio.projects.get(project), folder);
      }),
  );
};
