import { HandoverError, messageOf, parseInput } from "../../core/errors.ts";
import { type ChangeList, ChangeListSchema } from "./spec/changes.ts";
import { changeListPathOf } from "./spec/files.ts";

export const LIST_FIX = "Only Handover writes this list. Put it back as it was, or delete it to begin again.";

/** `path` is the edited file's. */
export function parseChangeList(path: string, text: string | Buffer): ChangeList {
  const name = changeListPathOf(path);
  let value: unknown;
  try {
    value = JSON.parse(String(text));
  } catch (cause) {
    const problem = `${name} is damaged: ${messageOf(cause)}.`;
    throw new HandoverError({ code: "invalid-change-list", problem, fix: LIST_FIX, cause });
  }
  return parseInput(ChangeListSchema, value, name, LIST_FIX);
}

/** The same list always gives the same text, since the schema puts its keys in order. */
export const changeListText = (list: ChangeList) => `${JSON.stringify(ChangeListSchema.parse(list), null, 2)}\n`;
