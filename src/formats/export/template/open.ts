import { HandoverError } from "../../../core/errors.ts";
import { WordFile } from "../../docx/word-file.ts";
import { openPackage } from "../../ooxml/open-package.ts";
import { ROOT } from "../../ooxml/package.ts";
import type { WordTemplate } from "../stationery.ts";
import { WORD } from "./markup.ts";
import { type Page, pageOf } from "./page.ts";

/** In twips. */
const LEAST_ROOM = 2268;

/** Throws a HandoverError that says why a document cannot be set in this file. */
export function validateWordTemplate(template: WordTemplate): void {
  openTemplate(template);
}

export function openTemplate({ name, bytes }: WordTemplate): { word: WordFile; page: Page } {
  const file = openPackage(bytes, name);
  const root = file.xml(file.related(ROOT, "officeDocument")[0] ?? "");
  if (root.localName !== "document") throw unfit(`${name} is not a Word file.`, "Use a .docx or .dotx file.");
  if (root.namespaceURI !== WORD)
    throw unfit(`${name} is saved as Strict Open XML.`, "Open it in Word, and save it as a Word Document (.docx).");
  const word = new WordFile(name, bytes, {});
  const page = pageOf(word);
  if (Math.min(page.text.width, page.text.height) >= LEAST_ROOM) return { word, page };
  throw unfit(
    `The pages of ${name} leave less than 4 cm for text.`,
    "Use a template with larger pages or smaller margins.",
  );
}

function unfit(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "unusable-template", problem, fix });
}
