import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { exportDocument } from "../../src/formats/export/index.ts";
import { openPackage } from "../../src/formats/ooxml/open-package.ts";
import { children, descendants, markupOf, remove } from "../../src/formats/ooxml/xml.ts";
import { createOffice } from "../../src/host/office.ts";
import { contextWith, temporaryFolder } from "./contexts.ts";
import { build } from "./decks.ts";

export async function exported(source, format = "docx") {
  if (format === "pptx") return (await build(source)).bytes;
  const { workspace, host } = await contextWith({ "post.md": source });
  return (await exportDocument(format, { folder: workspace, path: "post.md", browser: host.browser })).bytes;
}

export const textOf = (element) =>
  descendants(element, "t")
    .map(({ textContent }) => textContent)
    .join("");

/** Saves a .docx or .pptx after each step has worked on its paragraphs, as Word or PowerPoint would. */
export function savedAfter(bytes, ...steps) {
  const file = openPackage(bytes, "file");
  const parts = file.parts().filter((part) => /(document|footnotes|footer\d|[sS]lide\d+)\.xml$/.test(part));
  parts.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  for (const step of steps) step(parts.flatMap((part) => descendants(file.xml(part), "p")));
  for (const part of parts) file.write(part, markupOf(file.xml(part)));
  return file.toBytes();
}

/** A step that works on the paragraph with these words, or on a later one that has them too. */
export const at =
  (words, work, turn = 0) =>
  (paragraphs) => {
    const paragraph = paragraphs.filter((one) => textOf(one).includes(words))[turn];
    if (!paragraph) throw new Error(`No paragraph says "${words}".`);
    work(paragraph);
  };

/** Selects characters and types over them. Note marks within the selection go with it. */
export function typeOver(paragraph, start, end, typed) {
  let [offset, pending] = [0, typed];
  for (const element of descendants(paragraph)) {
    if (element.localName === "footnoteReference" && offset > start && offset < end) remove(element);
    if (element.localName !== "t") continue;
    const text = element.textContent;
    const [from, to] = [Math.max(0, start - offset), Math.max(0, end - offset)];
    offset += text.length;
    if (start === end ? offset < start : offset <= start) continue;
    element.textContent = text.slice(0, from) + pending + text.slice(to);
    pending = "";
  }
}

/** `edit` shows the change in its context: "rose {40>45} percent". */
export function retype(edit, turn = 0) {
  const [, before, was, now, after] = /^(.*?)\{(.*?)>(.*)\}(.*)$/s.exec(edit);
  const work = (paragraph) => {
    const start = textOf(paragraph).indexOf(before + was + after) + before.length;
    typeOver(paragraph, start, start + was.length, now);
  };
  return at(before + was + after, work, turn);
}

/** A paragraph in the style of another, with words of its own. */
export function paragraphLike(paragraph, words) {
  const copy = paragraph.cloneNode(true);
  for (const element of children(copy)) if (element.localName !== "pPr") remove(element);
  const make = (name) => copy.ownerDocument.createElementNS(copy.namespaceURI, `${copy.prefix}:${name}`);
  copy.appendChild(make("r")).appendChild(make("t")).textContent = words;
  return copy;
}

export const addAfter =
  (words, added, like = words) =>
  (paragraphs) =>
    at(like, (model) =>
      at(words, (one) => one.parentNode.insertBefore(paragraphLike(model, added), one.nextSibling))(paragraphs),
    )(paragraphs);

export const addBefore = (words, added) =>
  at(words, (one) => one.parentNode.insertBefore(paragraphLike(one, added), one));

export const drop = (words, turn = 0) => at(words, remove, turn);

/** Word breaks runs wherever a spelling mark or an editing session ends. */
export function splitRuns(paragraphs) {
  for (const text of paragraphs.flatMap((paragraph) => descendants(paragraph, "t"))) {
    const [run, words] = [text.parentNode, text.textContent];
    if (words.length < 6 || run.localName !== "r" || children(run).length > 2) continue;
    const rest = run.parentNode.insertBefore(run.cloneNode(true), run.nextSibling);
    [text.textContent, descendants(rest, "t")[0].textContent] = [words.slice(0, 3), words.slice(3)];
  }
}

/** Opens each file in LibreOffice, and saves it in its own format. */
export async function resaved(extension, ...files) {
  const folder = temporaryFolder();
  const { detail: program } = await createOffice({ sofficePath: process.env.HANDOVER_SOFFICE }).probe();
  const names = files.map((_, index) => `${index}.${extension}`);
  for (const [index, name] of names.entries()) writeFileSync(join(folder, name), files[index]);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  await promisify(execFile)(program, [profile, "--headless", "--convert-to", extension, "--outdir", "out", ...names], {
    cwd: folder,
  });
  return names.map((name) => readFileSync(join(folder, "out", name)));
}
