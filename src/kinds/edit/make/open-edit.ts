import type { SkillContext } from "../../../agent/skill.ts";
import { HandoverError } from "../../../core/errors.ts";
import { parseChangeList } from "../change-list.ts";
import { editedPathIn } from "../presenting.ts";
import type { ChangeList } from "../spec/changes.ts";
import { changeListPathOf } from "../spec/files.ts";
import { emptyList } from "./begin.ts";

/** The user's file, with its list as it stands in the agent's copy of the project. */
export async function openEdit({
  workspace,
  records,
}: Pick<SkillContext, "workspace" | "records">): Promise<{ path: string; list: ChangeList }> {
  const path = await editedPathIn(records);
  if (!path) {
    throw new HandoverError({
      code: "nothing-to-edit",
      problem: "The user gave this project no file of their own to change.",
      fix: "To change what the project made, edit its Markdown.",
    });
  }
  const source = changeListPathOf(path);
  const isThere = await workspace.exists(source);
  return { path, list: isThere ? parseChangeList(path, await workspace.read(source)) : await emptyList(path, records) };
}
