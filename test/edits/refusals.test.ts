import { expect, test } from "vitest";
import { paragraph, wordOf } from "../support/word.ts";
import { BRIEF, contractOf, edit, editingStudio, partOf, withPart } from "./support.ts";

const container = (words) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(words, "utf16le")]);

const SIGNATURE = `<Relationship Id="sig" Type="http://schemas.openxmlformats.org/package/2006/relationships/digital-signature/origin" Target="_xmlsignatures/origin.sigs"/>`;
const signed = (bytes) => withPart(bytes, "_rels/.rels", partOf(bytes, "_rels/.rels").replace("</", `${SIGNATURE}</`));

test("what cannot be changed safely is refused with the cause, before a project is made or a model is paid", async () => {
  const studio = await editingStudio([]);
  const refused = [
    [{ bytes: container("EncryptedPackage") }, "protected by a password"],
    [{ bytes: container("WordDocument") }, "old binary Office format"],
    [{ name: "contract.doc", bytes: container("WordDocument") }, "old binary Office format"],
    [{ bytes: signed(contractOf()) }, "digitally signed"],
    [{ bytes: wordOf(paragraph("Terms"), {}, { strict: true }) }, "Strict Open XML"],
    [{ bytes: contractOf().slice(0, 300) }, "is damaged"],
    [{ bytes: withPart(contractOf(), "word/document.xml", "<w:document>") }, "is damaged"],
    [{ name: "contract.xlsx" }, "is really a .docx file"],
    [{ name: "~$ntract.docx" }, "lock file"],
    [{ name: `${"é".repeat(124)}.docx` }, "is longer than"],
    [{ name: "contract.pdf" }, "not a file that Handover can change"],
    [{ contract: { kind: "edit", path: "other.docx" } }, "the file that was given is contract.docx"],
    [{ contract: { kind: "document", path: "a.md" } }, "the project is to change contract.docx"],
  ];

  for (const [request, cause] of refused) await expect(edit(studio, request), cause).rejects.toThrow(cause);
  await expect(studio.run({ brief: BRIEF, contract: { kind: "edit" } })).rejects.toThrow("no file was given");

  expect((await studio.projects.list()).items).toEqual([]);
  expect(studio.model.requests).toEqual([]);
});
