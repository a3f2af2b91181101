import { defineCheck } from "../../../evidence/check.ts";
import { MATHS_IS_SET, mathsFaults, mathsIn } from "../../../formats/maths/faults.ts";
import type { Subject } from "./subject.ts";

export const maths = defineCheck<Subject>({
  id: "document.maths",
  claim: MATHS_IS_SET,
  applies: ({ tree }) => mathsIn(tree).length > 0,
  inspect: ({ path, tree, contract }) =>
    mathsFaults(path, tree, contract.exports?.includes("docx") ? "office" : "browser"),
});
