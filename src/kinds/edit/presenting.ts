import { fileNameOf } from "../../core/paths.ts";
import type { Records } from "../../store/records.ts";
import type { Kind } from "../kind.ts";
import { buildOf } from "./builds.ts";
import { changeListPathOf, figuresPathOf, isTracked, ORIGINALS } from "./spec/files.ts";

/** The path of the user's file in a project that changes one. */
export async function editedPathIn(records: Records): Promise<string | undefined> {
  const [record] = await records.list(ORIGINALS);
  return record && fileNameOf(record);
}

export const presenting: Pick<Kind, "present" | "markdownBehind" | "notes"> = {
  async present({ records }) {
    const path = await editedPathIn(records);
    if (!path) return {};
    // The list holds the words that were taken out, perhaps so that nobody else should read them.
    const list = { path: changeListPathOf(path), private: !isTracked(path) };
    return { workings: [list, { path: figuresPathOf(path), private: false }], ungated: [path] };
  },

  markdownBehind: async (path, { records }) => (path === (await editedPathIn(records)) ? figuresPathOf(path) : null),

  async notes({ files, records }) {
    const path = await editedPathIn(records);
    return (await buildOf(files.get(path ?? ""), records))?.notes ?? [];
  },
};
