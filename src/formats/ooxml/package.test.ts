import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openPackage } from "./open-package.ts";
import { RELATIONSHIPS } from "./package.ts";
import { xml } from "./xml.ts";

const relationships = (inside = "") =>
  `<Relationships  xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>${inside}</Relationships>`;
const ENTRIES = Object.fromEntries(
  Object.entries({
    "[Content_Types].xml": `<Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'>
      <Default Extension='png' ContentType='image/png'/><Override PartName='/main.xml' ContentType='a/main'/>
      <Override PartName='/gone.xml' ContentType='a/gone'/></Types>`,
    "_rels/.rels": relationships(`<Relationship Id='r' Type='${RELATIONSHIPS}/officeDocument' Target='/main.xml'/>`),
    "main.xml": "<main  a='1'/>",
    "_rels/main.xml.rels": relationships(),
    "_rels/gone.xml.rels": relationships(),
    "orphan.png": "picture",
  }).map(([name, text]) => [name, strToU8(text)]),
);
const open = () => openPackage(zipSync(ENTRIES), "a.docx");

test("a file that was only read is saved with the very same entries", () => {
  const file = open();
  file.xml("main.xml");
  file.reachable();

  expect(unzipSync(file.toBytes())).toEqual(ENTRIES);
});

test("a new part changes the list of types and its owner's relationships, and nothing else", () => {
  const file = open();
  file.write("notes.xml", xml`<notes/>`, "a/notes");
  file.relate("main.xml", "notes", "notes.xml");

  const saved = unzipSync(file.toBytes());
  const changed = Object.keys(saved).filter((name) => String(saved[name]) !== String(ENTRIES[name]));
  expect(changed).toEqual(["[Content_Types].xml", "_rels/main.xml.rels", "notes.xml"]);
  const again = openPackage(file.toBytes(), "a.docx");
  expect(again.parts().map((part) => again.contentType(part))).toEqual(["a/main", "a/notes", "image/png"]);
});

test("pruning leaves only what is referred to", () => {
  const file = open();
  file.prune();

  expect(Object.keys(unzipSync(file.toBytes()))).toEqual([
    "[Content_Types].xml",
    "_rels/.rels",
    "_rels/main.xml.rels",
    "main.xml",
  ]);
});
