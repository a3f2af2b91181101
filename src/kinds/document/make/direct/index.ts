import { aimOf } from "../../../../core/length.ts";
import { isSmallWindow } from "../../../../model/tokens.ts";
import type { Direct } from "../../../making.ts";
import { readBrief } from "../../brief/index.ts";
import { DEFAULT_PATH, isLong } from "../../prompts.ts";
import type { DocumentContract } from "../../spec/contract.ts";
import { INSTRUCTION } from "./prompts.ts";
import { DirectWriter } from "./writer.ts";

/** The window must hold the text twice, as it stands and as it is rewritten. */
const TOKENS_A_UNIT = 3;

/** One writing task, for a brief that states a length. */
export const direct: Direct<DocumentContract> = {
  step: {
    key: "write",
    title: "Write it",
    instruction: INSTRUCTION(DEFAULT_PATH),
    role: "writer",
    tier: "cheap",
    skills: ["files.append"],
    dependsOn: [],
    outputKind: "markdown",
  },
  contractFor(brief) {
    const contract = readBrief(brief, { kind: "document", path: DEFAULT_PATH });
    return contract.length ? contract : null;
  },
  suits(contract, window) {
    const needsMoreThanText = contract.sources || contract.charts?.min || contract.pictures?.min;
    // This writer is told to leave no blanks, and drops lines that are one.
    if (!contract.length || needsMoreThanText || contract.placeholders || isLong(contract)) return false;
    return isSmallWindow(window) && aimOf(contract.length) * TOKENS_A_UNIT <= window;
  },
  worker({ length = {}, ...contract }, tier, context, onActivity) {
    const writer = new DirectWriter({ ...contract, length }, tier, context, onActivity);
    return (failures) => writer.work(failures);
  },
};
