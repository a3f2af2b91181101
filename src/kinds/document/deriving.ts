import type { Deriving } from "../deriving.ts";
import { writeExports } from "./make/exports.ts";
import type { DocumentContract } from "./spec/contract.ts";

export const deriving: Deriving<DocumentContract> = { derive: writeExports };
