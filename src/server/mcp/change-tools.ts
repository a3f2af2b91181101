import { z } from "zod";
import { ChoiceSchema } from "../../core/choice.ts";
import { answer, type Tools } from "./context.ts";
import { progressOf } from "./progress.ts";

const project = z.string().describe("The project's id.");

export const changeTools: Tools = (server, { studio: open }) => {
  server.registerTool(
    "list_changes",
    {
      description: "List the changes that a project made to the user's own file, each with its id and its ask.",
      inputSchema: z.object({ project }),
      annotations: { readOnlyHint: true },
    },
    ({ project }) => answer(async () => (await open()).projects.changes(project)),
  );

  server.registerTool(
    "choose_changes",
    {
      description:
        "Drop or take changes as the user says, by their ids or those of asks. The file is built and checked again, with no model. `base` is the revision that was listed. Returns at once.",
      inputSchema: ChoiceSchema.omit({ path: true }).extend({ project }),
    },
    ({ project, ...choice }) =>
      answer(async () => {
        const studio = await open();
        return progressOf(studio, await studio.projects.choose(project, choice));
      }),
  );
};
