import { readDocument } from "../../../../formats/docx/document.ts";
import { ownInThread } from "../../../../formats/in-thread.ts";
import { danglingIn } from "./bookmarks.ts";
import { clauseFaults } from "./clause-references.ts";
import { type Compared, type FaultFinder, sortFaults, type Versions } from "./fault.ts";

export const wordFaults: FaultFinder = (versions, { signal }) =>
  ownInThread(import.meta.url, compareDocuments, [versions], signal);

export function compareDocuments({ path, original, edited }: Versions): Compared[] {
  const read = (bytes: Uint8Array) => readDocument(path, bytes, { tabs: true });
  const [before, after] = [read(original), read(edited)];
  const [was, is] = [danglingIn(before.word), danglingIn(after.word)];
  const clauses = clauseFaults(before, after);
  const contents = sortFaults(was.inContents, is.inContents);
  return [
    {
      id: "edit.cross-references",
      claim: "No change removed what a cross-reference or a link leads to",
      outcome: sortFaults(was.inText, is.inText),
    },
    {
      // Whether "section 7" means this document's own is a matter of language, so this never blocks.
      id: "edit.clause-numbers",
      claim: "References to clauses by number, and the table of contents, still lead where they did",
      required: false,
      outcome: { added: [...clauses, ...contents.added], old: contents.old },
    },
  ];
}
