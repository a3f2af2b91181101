import { knownError } from "../../../core/errors.ts";
import { originalSourceName } from "../../../core/paths.ts";
import { inParts } from "../../../skills/parts.ts";
import { attachmentAddress } from "../../../sources/attachments.ts";
import type { GuidanceContext } from "../../making.ts";
import { changeLine, pieceLine } from "../change-lines.ts";
import { CRAFT, FIGURES, fenced, HOW_TO_WORK } from "../prompts.ts";
import type { EditContract } from "../spec/contract.ts";
import { formatOf } from "../spec/files.ts";
import { editorOf } from "./editors.ts";
import { openEdit } from "./open-edit.ts";
import { lookInto } from "./replay.ts";

/** The briefing is sent again with every turn, so it holds only the start of a long outline. */
const OUTLINE_TOKENS = 700;
const CHANGE_CHARACTERS = 120;

export async function guidanceFor({ path = "" }: EditContract, context: GuidanceContext): Promise<string> {
  const asks = context.asks.filter(({ inForce }) => inForce).map(({ id, text }) => `- ${id}: ${text}`);
  return [
    HOW_TO_WORK(path),
    (await editorOf(path)).guide.trim(),
    CRAFT[formatOf(path) ?? "word"],
    FIGURES(attachmentAddress(originalSourceName(path))),
    `Each change names the ask that it serves:\n${asks.join("\n")}`,
    await fileAsItStands(context),
  ].join("\n\n");
}

async function fileAsItStands(context: GuidanceContext): Promise<string> {
  try {
    const { path, list } = await openEdit(context);
    const lines = (await lookInto(path, list, [{ outline: null }], context)).flat().map(pieceLine);
    const [shown = "", ...rest] = inParts(lines.join("\n"), OUTLINE_TOKENS);
    const more = rest.length > 0 ? "\nThat is only its start: office_outline gives all of it." : "";
    const made = list.changes.map((change) => changeLine(change, CHANGE_CHARACTERS));
    const earlier = `\n\nThe changes so far. They stay unless the user wants otherwise, and a dropped one is not to be made again:\n${made.join("\n")}`;
    return `The outline of ${path}:\n${fenced(shown)}${more}${made.length > 0 ? earlier : ""}`;
  } catch (error) {
    const known = knownError(error);
    if (!known) throw error;
    return `${known.problem} ${known.fix}`;
  }
}
