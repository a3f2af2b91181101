import { sourceNotes } from "../../evidence/citations/notes.ts";
import type { Kind } from "../kind.ts";
import { accounting } from "./accounting.ts";
import { auditing } from "./auditing.ts";
import { EXPORT_RECORDS } from "./checks/exports.ts";
import { checkDocument, checkLoneDocument } from "./checks/index.ts";
import { delivering } from "./delivering.ts";
import { deriving } from "./deriving.ts";
import { direct } from "./make/direct/index.ts";
import { savePastedDocument } from "./make/direct/pasted.ts";
import { requireExporters } from "./make/exports.ts";
import { sectionSkills } from "./make/skills.ts";
import { planning } from "./planning.ts";
import { guidanceFor, isLong, SAVE_REMINDER } from "./prompts.ts";
import { type DocumentContract, DocumentContractSchema } from "./spec/contract.ts";
import { documentSpec } from "./spec/index.ts";

export const documentKind: Kind<DocumentContract> = {
  ...documentSpec,
  schema: DocumentContractSchema,
  ...planning,
  ...accounting,
  skills: sectionSkills,
  skillsNeeded: (contract) => [
    "files.read",
    "files.write",
    ...(isLong(contract) ? ["files.edit", ...sectionSkills.map(({ id }) => id)] : []),
  ],
  preflight: requireExporters,
  guidance: guidanceFor,
  reminder: ({ path }, files) => (files.has(path) ? "" : SAVE_REMINDER(path)),
  salvage: savePastedDocument,
  direct,
  ...deriving,
  ...auditing,
  ...delivering,
  check: checkDocument,
  reviewClaims: async (context) => (await import("./review/claims.ts")).reviewDocumentClaims(context),
  evidence: [EXPORT_RECORDS],
  notes: sourceNotes,
  targets: ["a .md, .docx or .pdf file"],
  checkTarget: checkLoneDocument,
};
