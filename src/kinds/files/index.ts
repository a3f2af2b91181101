import { hashesOf, runChecks } from "../../evidence/check.ts";
import type { Kind } from "../kind.ts";
import { produced } from "./checks/produced.ts";
import type { FilesContract } from "./spec/contract.ts";

/** Work of no other kind, such as a script or a table. All that can be proved is that it is there. */
export const filesKind: Kind<FilesContract> = {
  id: "files",
  skills: [],
  planning: "For anything else, such as a script or a data file, give the last task an outputKind and no contract.",
  skillsNeeded: () => ["files.write"],
  guidance: () => "",
  check(context) {
    const files = hashesOf(context.files, context.written);
    return runChecks([produced], context, { target: files[0]?.path ?? ".", files });
  },
};
