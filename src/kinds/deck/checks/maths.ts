import { defineCheck } from "../../../evidence/check.ts";
import { MATHS_IS_SET, mathsFaults, mathsIn } from "../../../formats/maths/faults.ts";
import type { WithSource } from "./leftovers.ts";

export const maths = defineCheck<WithSource>({
  id: "deck.maths",
  claim: MATHS_IS_SET,
  applies: ({ source }) => source !== null && mathsIn(source.tree).length > 0,
  inspect: ({ source }) => (source ? mathsFaults(source.path, source.tree, "office") : []),
});
