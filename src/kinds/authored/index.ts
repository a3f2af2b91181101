import type { z } from "zod";
import type { Contract } from "../../core/contract.ts";
import { generatorSchema, LibraryKindSchema } from "../../core/library.ts";
import type { Kind } from "../kind.ts";
import { checkAuthored } from "./checks/index.ts";
import { CREATIONS } from "./creations.ts";
import { GUIDANCE, OPENING, PLANNING } from "./make/prompts.ts";
import { authoringSkills } from "./make/skills.ts";
import { type AuthoredContract, AuthoredContractSchema } from "./spec/contract.ts";
import { authoredSpec } from "./spec/index.ts";

const kindsMeant = ({ what }: AuthoredContract) => (what ? [what] : LibraryKindSchema.options);

/**
 * A generator, an agent or a skill bundle that the studio makes for its own library. A generator holds contracts of
 * other kinds, so this kind is handed their schema.
 */
export function authoredKind(contracts: z.ZodType<Contract>): Kind<AuthoredContract> {
  const generators = generatorSchema(contracts);
  return {
    ...authoredSpec,
    schema: AuthoredContractSchema,
    planning: PLANNING,
    generalise: (contract) => ({ ...contract, id: undefined }),
    skills: authoringSkills(generators),
    unlistedSkills: true,
    skillsNeeded: (contract) => [
      "library.list",
      "library.read",
      ...kindsMeant(contract).map((kind) => `library.create_${kind}`),
    ],
    guidance: (contract) => [OPENING, ...kindsMeant(contract).map((kind) => GUIDANCE[kind])].join("\n\n"),
    check: (context) => checkAuthored(context, generators),
    evidence: [CREATIONS],
  };
}
