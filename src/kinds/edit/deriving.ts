import type { Deriving } from "../deriving.ts";
import { buildOf } from "./builds.ts";
import type { EditContract } from "./spec/contract.ts";
import { changeListPathOf } from "./spec/files.ts";

export const deriving: Deriving<EditContract> = {
  async derive({ contract: { path }, ...project }) {
    if (path) await (await import("./make/build.ts")).rebuildIfStale(path, project);
  },

  async derivedFiles({ contract: { path = "" }, files, records }) {
    const [sha256, source] = [files.get(path), changeListPathOf(path)];
    const lists = (await buildOf(sha256, records))?.lists ?? [];
    const list = lists.find((each) => each === files.get(source)) ?? lists.at(-1);
    return sha256 && list ? [{ path, sha256, builtFrom: [{ path: source, sha256: list }] }] : [];
  },
};
