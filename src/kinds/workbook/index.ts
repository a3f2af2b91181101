import { WORKBOOK_EXTENSIONS } from "../../core/file-check.ts";
import { extensionOf } from "../../core/paths.ts";
import { sourceNotes } from "../../evidence/citations/notes.ts";
import type { Kind } from "../kind.ts";
import { BUILD_RECORDS, workbookPathOf } from "./builds.ts";
import { PLANNING } from "./prompts.ts";
import { type WorkbookContract, WorkbookContractSchema } from "./spec/contract.ts";
import { workbookSpec } from "./spec/index.ts";
import { workbookView } from "./view/index.ts";

// The code that writes and computes workbooks is loaded when one first needs it.
export const workbookKind: Kind<WorkbookContract> = {
  ...workbookSpec,
  schema: WorkbookContractSchema,
  planning: PLANNING,
  skills: [],
  skillsNeeded: () => ["files.read", "files.write", "files.edit"],
  report: { subject: "workbook" },
  check: async (context) => (await import("./checks/index.ts")).checkWorkbook(context),
  citableFile: workbookPathOf,
  views: [workbookView],
  evidence: [BUILD_RECORDS],
  notes: sourceNotes,
  targets: ["an .xlsx file"],
  async checkTarget(target, context) {
    if (/^https?:/i.test(target) || !WORKBOOK_EXTENSIONS.includes(extensionOf(target))) return null;
    return (await import("./checks/file.ts")).checkLoneWorkbook(target, context);
  },
};
