import type { Kind } from "../kind.ts";
import { deriving } from "./deriving.ts";
import { PLANNING } from "./prompts.ts";
import { type EditContract, EditContractSchema } from "./spec/contract.ts";
import { editSpec } from "./spec/index.ts";
import { starting } from "./starting.ts";

/** The user's own Word, PowerPoint or Excel file, with a list of changes made to it. */
export const editKind: Kind<EditContract> = {
  ...editSpec,
  schema: EditContractSchema,
  starting,
  planning: PLANNING,
  skills: [],
  skillsNeeded: () => [],
  ...deriving,
  check: async () => [],
};
