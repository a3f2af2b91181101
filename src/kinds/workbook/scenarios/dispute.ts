import { disputeSkillFor } from "../../scenario-dispute.ts";
import { isWorkbookContract, scenariosOf } from "../spec/contract.ts";
import { scenarioInWords } from "../spec/scenario-words.ts";

export const disputeSkill = disputeSkillFor(
  "workbook",
  (contract) => (isWorkbookContract(contract) ? scenariosOf(contract) : []),
  scenarioInWords,
);
