import { isUtf8 } from "node:buffer";
import type { Finding } from "../../../core/check.ts";
import { isTextKind, outputKindOf } from "../../../core/output-kind.ts";
import { type CheckContext, defineCheck } from "../../../evidence/check.ts";
import { controlCharacterFindings } from "../../../evidence/flaws/control-characters.ts";
import { isUtf8Text } from "../../../formats/text.ts";
import type { FilesContract } from "../spec/contract.ts";

/** A name that says nothing leaves it to the bytes. */
const mayBeText = (path: string) => outputKindOf(path) === null || isTextKind(outputKindOf(path));

export const controlCharacters = defineCheck<CheckContext<FilesContract>>({
  id: "files.control-characters",
  claim: "No control characters are left in its text files",
  applies: ({ written, files }) => written.some((path) => files.has(path) && mayBeText(path)),
  async inspect({ written, files, workspace }) {
    const findings: Finding[] = [];
    for (const path of written.filter((each) => files.has(each) && mayBeText(each))) {
      const bytes = await workspace.read(path);
      const isText = outputKindOf(path) ? isUtf8(bytes) : isUtf8Text(bytes);
      if (isText) findings.push(...controlCharacterFindings(path, bytes.toString()));
    }
    return findings;
  },
});
