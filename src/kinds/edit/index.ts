import type { Kind } from "../kind.ts";
import { choosing } from "./choosing.ts";
import { delivering } from "./delivering.ts";
import { deriving } from "./deriving.ts";
import { editSkills, skillsNeeded, skillsUnder } from "./make/skills.ts";
import { planning } from "./planning.ts";
import { presenting } from "./presenting.ts";
import { type EditContract, EditContractSchema } from "./spec/contract.ts";
import { editSpec } from "./spec/index.ts";
import { starting } from "./starting.ts";

/** The user's own Word, PowerPoint or Excel file, with a list of changes made to it. */
export const editKind: Kind<EditContract> = {
  ...editSpec,
  schema: EditContractSchema,
  starting,
  ...planning,
  skills: editSkills,
  unlistedSkills: true,
  skillsNeeded,
  skillsUnder,
  guidance: async (contract, context) => (await import("./make/guidance.ts")).guidanceFor(contract, context),
  ...deriving,
  ...presenting,
  ...delivering,
  show: async (context) => (await import("./show.ts")).showEdit(context),
  check: async (context) => (await import("./checks/index.ts")).checkEdit(context),
  review: async (context) => [
    ...(await (await import("./review/within-asks.ts")).reviewWithinAsks(context)),
    ...(await (await import("./review/changed-slides.ts")).reviewChangedSlides(context)),
  ],
  reviewClaims: async (context) => (await import("./review/claims.ts")).reviewEditClaims(context),
  ...choosing,
};
