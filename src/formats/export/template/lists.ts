import { integerOf, settingOf } from "../../docx/markup.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { child, children, descendants, type Element, localAttribute, remove, xml } from "../../ooxml/xml.ts";
import { copyOf, declareNamespaces, enclosing, lengthOf, setAttribute, setProperty } from "./markup.ts";
import { styleIdOf } from "./style-names.ts";

/** The template's numbering, with the written text's lists added in the look of its List Bullet and List Number. */
export function mergeLists(template: WordFile, written: WordFile): Element {
  const ours = written.rootOf("numbering") as Element;
  const root = (template.rootOf("numbering")?.cloneNode(true) ?? ours.cloneNode(false)) as Element;
  declareNamespaces(root, ours);
  const ids = children(root).flatMap((each) => lengthOf(each, "numId") ?? lengthOf(each, "abstractNumId") ?? []);
  const offset = ids.reduce((most, id) => Math.max(most, id), 0) + 1;
  const shift = (element: Element | undefined, name: string) =>
    setAttribute(element, name, (lengthOf(element, name) ?? 0) + offset);
  for (const item of descendants(written.body, "numPr")) {
    styleItem(item, template, ours);
    shift(child(item, "numId"), "val");
  }
  for (const definition of children(ours, "abstractNum").map((each) => copyOf(each, root))) {
    shift(definition, "abstractNumId");
    for (const level of children(definition, "lvl")) restyleLevel(level, template);
    root.insertBefore(definition, child(root, "num") ?? child(root, "numIdMacAtCleanup") ?? null);
  }
  for (const list of children(ours, "num").map((each) => copyOf(each, root))) {
    shift(list, "numId");
    shift(child(list, "abstractNumId"), "val");
    root.insertBefore(list, child(root, "numIdMacAtCleanup") ?? null);
  }
  return root;
}

function listStyleOf(template: WordFile, level: Element | undefined, depth: number): string | undefined {
  const name = settingOf(level, "numFmt") === "bullet" ? "list bullet" : "list number";
  return styleIdOf(template, depth === 0 ? name : `${name} ${depth + 1}`);
}

/** An item in a call-out keeps that style. */
function styleItem(item: Element, template: WordFile, numbering: Element): void {
  const paragraph = enclosing(item, "p");
  const depth = integerOf(item, "ilvl") ?? 0;
  const id = listStyleOf(template, levelOf(numbering, settingOf(item, "numId"), depth), depth);
  if (paragraph && id && !child(paragraph, "pPr", "shd")) setProperty(paragraph, xml`<w:pStyle w:val="${id}"/>`);
}

function levelOf(numbering: Element | undefined, list: string | undefined, depth: number): Element | undefined {
  const find = (parent: Element | undefined, name: string, key: string, value: unknown) =>
    children(parent, name).find((each) => localAttribute(each, key) === String(value));
  const definition = settingOf(find(numbering, "num", "numId", list), "abstractNumId");
  return find(find(numbering, "abstractNum", "abstractNumId", definition), "lvl", "ilvl", depth);
}

/** The author's numbers stay figures, since the text may refer to them. */
function restyleLevel(level: Element, template: WordFile): void {
  const depth = lengthOf(level, "ilvl") ?? 0;
  const numbersOf = (at: number) =>
    template.styles
      .named(listStyleOf(template, level, at))
      .chain.map((style) => child(style, "pPr", "numPr"))
      .find(Boolean);
  const own = numbersOf(depth);
  const list = settingOf(own ?? numbersOf(0), "numId");
  const model = levelOf(template.rootOf("numbering"), list, own ? (integerOf(own, "ilvl") ?? 0) : depth);
  if (!model || settingOf(model, "numFmt") !== settingOf(level, "numFmt")) return;
  const [start, pattern] = [child(level, "start"), settingOf(model, "lvlText") ?? ""];
  for (const setting of children(level)) if (setting !== start) remove(setting);
  for (const setting of children(model))
    if (!/^(?:start|pStyle|lvlRestart)$/.test(setting.localName ?? "")) level.appendChild(copyOf(setting, level));
  // Word goes on to the hanging indent without it, also where a call-out has moved that.
  remove(child(level, "pPr", "tabs"));
  setAttribute(child(level, "lvlText"), "val", pattern.replace(/%\d(?:.*%\d)?/, `%${depth + 1}`));
}
