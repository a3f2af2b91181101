import { CITATION_RECORDS } from "../../evidence/citations/index.ts";
import type { Kind } from "../kind.ts";
import { readBrief } from "./brief/index.ts";
import { EXPORT_RECORDS } from "./checks/exports.ts";
import { checkDocument, checkLoneDocument } from "./checks/index.ts";
import { delivering } from "./delivering.ts";
import { deriving } from "./deriving.ts";
import { requireExporters } from "./make/exports.ts";
import { sectionSkills } from "./make/skills.ts";
import { guidanceFor, isLong, PLANNING } from "./prompts.ts";
import { reviewClaims } from "./review/claims.ts";
import type { DocumentContract } from "./spec/contract.ts";

export const documentKind: Kind<DocumentContract> = {
  id: "document",
  skills: sectionSkills,
  planning: PLANNING,
  skillsNeeded: (contract) => [
    "files.read",
    "files.write",
    ...(isLong(contract) ? ["files.edit", ...sectionSkills.map(({ id }) => id)] : []),
  ],
  readBrief,
  preflight: requireExporters,
  guidance: guidanceFor,
  ...deriving,
  ...delivering,
  check: checkDocument,
  review: reviewClaims,
  evidence: [CITATION_RECORDS, EXPORT_RECORDS],
  checkTarget: checkLoneDocument,
};
