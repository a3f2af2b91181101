import { disputeSkillFor } from "../../scenario-dispute.ts";
import { isAppContract, scenariosOf } from "../spec/contract.ts";
import { scenarioInWords } from "../spec/scenario-words.ts";

export const disputeSkill = disputeSkillFor(
  "app",
  (contract) => (isAppContract(contract) ? scenariosOf(contract) : []),
  scenarioInWords,
);
