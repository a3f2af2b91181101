import { WORKBOOK_EXTENSIONS } from "../../core/file-check.ts";
import { extensionOf } from "../../core/paths.ts";
import { sourceNotes } from "../../evidence/citations/notes.ts";
import type { Kind } from "../kind.ts";
import { accounting } from "./accounting.ts";
import { BUILD_RECORDS, buildOf, workbookPathOf } from "./builds.ts";
import { toWorkbook } from "./convert.ts";
import { deriving } from "./deriving.ts";
import { workbookSkills } from "./make/skills.ts";
import { planning } from "./planning.ts";
import { guidanceFor } from "./prompts.ts";
import { disputeSkill } from "./scenarios/dispute.ts";
import { type WorkbookContract, WorkbookContractSchema } from "./spec/contract.ts";
import { workbookSpec } from "./spec/index.ts";
import { workbookView } from "./view/index.ts";

// The code that writes and computes workbooks is loaded when one first needs it.
export const workbookKind: Kind<WorkbookContract> = {
  ...workbookSpec,
  schema: WorkbookContractSchema,
  ...planning,
  ...accounting,
  skills: [...workbookSkills, disputeSkill],
  skillsNeeded: ({ scenarios }) => [
    "files.read",
    "files.write",
    "files.edit",
    "workbook.build",
    ...(scenarios ? [disputeSkill.id] : []),
  ],
  guidance: guidanceFor,
  ...deriving,
  markdownBehind: async (path, { files, records }) => (await buildOf(path, files, records))?.source.path ?? null,
  conversions: [toWorkbook],
  report: { subject: "workbook" },
  check: async (context) => (await import("./checks/index.ts")).checkWorkbook(context),
  reviewClaims: async (context) => (await import("./review/claims.ts")).reviewInputs(context),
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
