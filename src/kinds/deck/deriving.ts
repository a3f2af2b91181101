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
    // What the builder could not fit, the user may have mended: the checks of the slides themselves will tell.
    if (build) await recordBuild(records, sha256, { ...build, inputs: builtFrom, problems: [] });
  },
};
