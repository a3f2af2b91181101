import { ownInThread } from "../../formats/in-thread.ts";
import type { Carried, Deriving, FileEdit } from "../deriving.ts";
import { buildOf, recordBuild, workbookPathOf } from "./builds.ts";
import type { WorkbookContract } from "./spec/contract.ts";

export const deriving: Deriving<WorkbookContract> = {
  derive: async (context) => (await import("./make/build-in-project.ts")).buildIfStale(context),

  async derivedFiles(context) {
    const { files, records } = context;
    const path = await workbookPathOf(context);
    const [sha256, build] = [files.get(path), await buildOf(path, files, records)];
    return sha256 && build ? [{ path, sha256, builtFrom: [build.source] }] : [];
  },

  async adoptVersion({ files, records }, { path, sha256, builtFrom: [source] }) {
    const build = await buildOf(path, files, records);
    if (build && source) await recordBuild(records, sha256, { ...build, source });
  },

  carryEdits: (edit) => ownInThread(import.meta.url, carryHere, [edit]),
};

export async function carryHere(edit: FileEdit): Promise<Carried> {
  return (await import("./make/carry-inputs.ts")).carryInputs(edit);
}
