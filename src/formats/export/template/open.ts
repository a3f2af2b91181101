import { HandoverError } from "../../../core/errors.ts";
import { WordFile } from "../../docx/word-file.ts";
import { openPackage } from "../../ooxml/open-package.ts";
import { ROOT } from "../../ooxml/package.ts";
import type { WordTemplate } from "../stationery.ts";

const TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

/** Throws a HandoverError that says why a document cannot be set in this file. */
export function validateWordTemplate(template: WordTemplate): void {
  openTemplate(template);
}

export function openTemplate({ name, bytes }: WordTemplate): WordFile {
  const file = openPackage(bytes, name);
  const root = file.xml(file.related(ROOT, "officeDocument")[0] ?? "");
  if (root.localName !== "document") throw unfit(`${name} is not a Word file.`, "Use a .docx or .dotx file.");
  if (root.namespaceURI !== TRANSITIONAL)
    throw unfit(`${name} is saved as Strict Open XML.`, "Open it in Word, and save it as a Word Document (.docx).");
  return new WordFile(name, bytes, {});
}

function unfit(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "unusable-template", problem, fix });
}
