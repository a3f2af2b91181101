import { LibraryKindSchema } from "../../core/library.ts";
import type { Kind } from "../kind.ts";
import { checkAuthored } from "./checks/index.ts";
import { CREATIONS } from "./creations.ts";
import { GUIDANCE, OPENING, PLANNING } from "./make/prompts.ts";
import { authoringSkills } from "./make/skills.ts";
import type { AuthoredContract } from "./spec/contract.ts";

const kindsMeant = ({ what }: AuthoredContract) => (what ? [what] : LibraryKindSchema.options);

/** A generator, an agent or a skill bundle that the studio makes for its own library. */
export const authoredKind: Kind<AuthoredContract> = {
  id: "authored",
  skills: authoringSkills,
  planning: PLANNING,
  skillsNeeded: (contract) => [
    "library.list",
    "library.read",
    ...kindsMeant(contract).map((kind) => `library.create_${kind}`),
  ],
  guidance: (contract) => [OPENING, ...kindsMeant(contract).map((kind) => GUIDANCE[kind])].join("\n\n"),
  check: checkAuthored,
  evidence: [CREATIONS],
};
