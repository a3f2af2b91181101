import { type Claim, isCell } from "../../../evidence/citations/claim.ts";

/** A cell goes by its labels. */
export const wordsOfClaim = (claim: Claim) => (isCell(claim) ? claim.context : claim.text).replace(/\s+/g, " ").trim();
