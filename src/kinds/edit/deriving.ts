import type { Deriving } from "../deriving.ts";
import { buildOf } from "./builds.ts";
import type { EditContract } from "./spec/contract.ts";
import { changeListPathOf, cleanCopyPathOf } from "./spec/files.ts";

export const deriving: Deriving<EditContract> = {
  async derive({ contract: { path }, ...project }) {
    if (path) await (await import("./make/build.ts")).rebuildIfStale(path, project);
  },

  async derivedFiles({ contract: { path = "" }, files, records }) {
    const [sha256, source, clean] = [files.get(path), changeListPathOf(path), cleanCopyPathOf(path)];
    const { lists = [], cleanCopy } = (await buildOf(sha256, records)) ?? {};
    const list = lists.find((each) => each === files.get(source)) ?? lists.at(-1);
    if (!sha256 || !list) return [];
    const edited = { path, sha256, builtFrom: [{ path: source, sha256: list }] };
    if (!cleanCopy || files.get(clean) !== cleanCopy) return [edited];
    return [edited, { path: clean, sha256: cleanCopy, builtFrom: [{ path, sha256 }] }];
  },
};
