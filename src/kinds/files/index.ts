import { hashesOf, runChecks } from "../../evidence/check.ts";
import type { Kind } from "../kind.ts";
import { controlCharacters } from "./checks/control-characters.ts";
import { produced } from "./checks/produced.ts";
import { type FilesContract, FilesContractSchema } from "./spec/contract.ts";
import { filesSpec } from "./spec/index.ts";

/** Work of no other kind, such as a script or a table. All that can be proved is that it is there, and not garbled. */
export const filesKind: Kind<FilesContract> = {
  ...filesSpec,
  schema: FilesContractSchema,
  skills: [],
  planning: "For anything else, such as a script or a data file, give the last task an outputKind and no contract.",
  impliedBy: ({ outputKind }) => ({ kind: "files", outputKind }),
  skillsNeeded: () => ["files.write"],
  check(context) {
    const files = hashesOf(context.files, context.written);
    return runChecks([produced, controlCharacters], context, { target: files[0]?.path ?? ".", files });
  },
};
