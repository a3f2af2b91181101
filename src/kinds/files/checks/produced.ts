import { outputKindOf } from "../../../core/output-kind.ts";
import { listOf, plural, truncate } from "../../../core/words.ts";
import { type CheckContext, defineCheck } from "../../../evidence/check.ts";
import type { FilesContract } from "../spec/contract.ts";

const fileOf = ({ outputKind }: FilesContract) => (outputKind && outputKind !== "file" ? `${outputKind} file` : "file");

function isOfKind(path: string, { outputKind = "file" }: FilesContract): boolean {
  const actual = outputKindOf(path) ?? "text";
  return outputKind === "file" || actual === outputKind || (outputKind === "text" && actual === "markdown");
}

export const produced = defineCheck<CheckContext<FilesContract>>({
  id: "files.produced",
  claim: ({ contract }) => `The task left a ${fileOf(contract)} that is not empty`,
  async inspect({ contract, written, files, workspace }) {
    const present = written.filter((path) => files.has(path));
    for (const path of present.filter((each) => isOfKind(each, contract))) {
      if ((await workspace.readText(path)).trim()) return { findings: [], measured: plural(present.length, "file") };
    }
    const wrote = present.length > 0 ? `only ${truncate(listOf(present), 200)}` : "nothing";
    return [
      {
        problem: `The task was to leave a ${fileOf(contract)} that is not empty, but it wrote ${wrote}.`,
        fix: "Save the work with files_write. Text in a reply is not delivered.",
      },
    ];
  },
});
