import { extensionOf, withExtension } from "../../core/paths.ts";
import { normalizeMarkdown } from "../../formats/markdown.ts";
import type { DerivedFile, Deriving } from "../deriving.ts";
import { type ExportRecord, exportInputs, exportRecordName } from "./checks/exports.ts";
import { writeExports } from "./make/exports.ts";
import type { DocumentContract } from "./spec/contract.ts";

export const deriving: Deriving<DocumentContract> = {
  derive: writeExports,

  async derivedFiles({ contract, files, read, records }) {
    if (!contract.exports?.length || !files.has(contract.path)) return [];
    const builtFrom = exportInputs(contract.path, normalizeMarkdown(String(await read(contract.path))), files);
    const derived: DerivedFile[] = [];
    for (const format of contract.exports) {
      const path = withExtension(contract.path, format);
      const sha256 = files.get(path);
      const record = await records.readJson<ExportRecord>(exportRecordName(format, builtFrom));
      if (sha256 && record?.made.includes(sha256)) derived.push({ path, sha256, builtFrom });
    }
    return derived;
  },

  async adoptVersion({ contract, records }, { path, sha256, builtFrom }) {
    if (builtFrom[0]?.path !== contract.path) return;
    const name = exportRecordName(extensionOf(path), builtFrom);
    await records.writeJson(name, { made: [...((await records.readJson<ExportRecord>(name))?.made ?? []), sha256] });
  },
};
