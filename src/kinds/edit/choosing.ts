import type { ListedChange } from "../../core/choice.ts";
import type { Choosing } from "../choosing.ts";
import type { Delivering } from "../delivering.ts";
import { parseChangeList } from "./change-list.ts";
import { BeforeAndAfterSchema } from "./spec/before-and-after.ts";
import type { Change } from "./spec/changes.ts";
import type { EditContract } from "./spec/contract.ts";
import { changeListPathOf } from "./spec/files.ts";

/** The changes as the user sees them, and takes or drops them. */
export const choosing: Choosing<EditContract> & Pick<Delivering, "views"> = {
  changes: {
    async list({ contract: { path = "" }, files, read }) {
      const source = changeListPathOf(path);
      return { path, changes: files.has(source) ? parseChangeList(path, await read(source)).changes.map(listed) : [] };
    },

    async choose({ contract: { path = "" }, ...project }, dropped) {
      const list = parseChangeList(path, await project.workspace.read(changeListPathOf(path)));
      const changes = list.changes.map((change) => ({ ...change, dropped: dropped.has(change.id) || undefined }));
      await (await import("./make/build.ts")).build(path, { ...list, changes }, project);
    },
  },

  views: [
    {
      name: "before-and-after",
      summary: "A changed file beside its original: a redline, pairs of slides or pairs of cells",
      schema: BeforeAndAfterSchema,
      render: async (bytes, name, tools) => (await import("./view/index.ts")).viewEdit(bytes, name, tools),
    },
  ],
};

function listed({ id, ask, effect, sources, formulas, assumed, dropped }: Change): ListedChange {
  const { action, where, before, after, lead, tail, grid, needs } = effect;
  const told = { action, where, before, after, lead, tail, grid, needs };
  return { id, ask, ...told, sources, formulas, assumed, dropped: Boolean(dropped) };
}
