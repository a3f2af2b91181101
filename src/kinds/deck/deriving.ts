import type { Deriving } from "../deriving.ts";
import { buildOf, deckPathOf, recordBuild } from "./builds.ts";
import type { DeckContract } from "./spec/contract.ts";

export const deriving: Deriving<DeckContract> = {
  derive: async (context) => (await import("./make/build-in-project.ts")).rebuildIfStale(context),

  async derivedFiles(context) {
    const { files, records } = context;
    const path = await deckPathOf(context);
    const [sha256, build] = [files.get(path), await buildOf(path, files, records)];
    return sha256 && build ? [{ path, sha256, builtFrom: build.inputs }] : [];
  },

  async adoptVersion({ files, records }, { path, sha256, builtFrom }) {
    const build = await buildOf(path, files, records);
    // A theme that the user never asked for does not bind their own version.
    if (build) await recordBuild(records, sha256, { ...build, inputs: builtFrom, theme: null, differences: undefined });
  },
};
