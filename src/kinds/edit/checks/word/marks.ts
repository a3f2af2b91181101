import { settingOf } from "../../../../formats/docx/markup.ts";
import { child, children, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import type { Atom } from "./atoms.ts";
import type { Block } from "./blocks.ts";
import { canonical, named } from "./canonical.ts";

const HISTORY = named("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange", "numberingChange");
const HIDING = named("vanish", "specVanish", "webHidden");
const EMPHASIS = named("b", "bCs", "i", "iCs");
const WITH_WORDS = ["fldChar", "instrText", "softHyphen"];

/** What the original has to offer new text. */
export type Stock = {
  paragraphs: Block[];
  styles: Set<string | undefined>;
  links: string[];
  removedNotes: Set<number | undefined>;
};

/** What we struck of a block of the original that no change says is gone. `marked` is that block in the edited file. */
export function strayDeletion(block: Block, marked: Block, { removedNotes }: Stock): string | undefined {
  if (block.isRemoved) return undefined;
  const isTouched = (at: number) => block.touched?.has(at);
  for (const { atom, at } of marked.content) {
    const isNoteMark = atom.name.endsWith("noteReference");
    if (isNoteMark && !atom.isDeleted && (atom.ours === "del") !== removedNotes.has(atom.note))
      return "a note and its mark are not deleted together";
    if (atom.ours !== "del" || isNoteMark || atom.sort === "marker") continue;
    const isListed = WITH_WORDS.includes(atom.name)
      ? isTouched(at) || isTouched(at - 1)
      : atom.text !== "" && Array.from({ length: atom.text.length }, (_, index) => at + index).every(isTouched);
    if (!isListed) return `no listed change deletes ${atom.text ? `"${atom.text}"` : `its ${atom.name}`}`;
  }
  // The mark before a deleted last paragraph is deleted in place of that one's.
  const siblings = marked.atom?.ours === "del" ? (block.parent?.members ?? []) : undefined;
  const next = siblings?.slice(siblings.indexOf(block) + 1).find(({ isNew }) => !isNew);
  return siblings && !(block.name === "p" && next?.isRemoved) ? "no listed change deletes it" : undefined;
}

/** What we inserted into a paragraph, or did to its layout, that is more than words in the document's own formats. */
export function strayInsertion(block: Block, found: Block, stock: Stock): string | undefined {
  const own = block.isNew ? block.source : block;
  const hasItsLayout = own ? layoutOf(found) === layoutOf(own) : isKnownLayout(found, stock);
  if (!hasItsLayout) return "its layout is none that a listed change gives it";
  const inserted = found.content
    .map(({ atom }) => atom)
    .filter(({ ours, sort }) => ours === "ins" && sort !== "marker");
  if (inserted.length === 0) return undefined;
  const isLeftOut = (one: Element) =>
    HISTORY(one) || HIDING(one) || isPrompt(one) || (block.mayBeEmphasised === true && EMPHASIS(one));
  const hasLook = (look: string) => (model: Block) =>
    propertiesIn(model).some((properties) => canonical(properties, isLeftOut) === look);
  for (const atom of inserted) {
    if (atom.text === "" || atom.sort === "code") {
      if (!isMoved(atom, block.source, stock)) return `no listed change inserts its ${atom.name}`;
      continue;
    }
    const properties = child(atom.element.parentNode as Element, "rPr");
    const look = canonical(properties, isLeftOut);
    const isKnown = own ? hasLook(look)(own) : look === "" || stock.paragraphs.some(hasLook(look));
    if (!isKnown || (!block.source && children(properties).some(HIDING)))
      return `the inserted "${atom.text}" is in a format that no listed change gives it`;
  }
  return undefined;
}

const isPrompt = (one: Element) => one.localName === "rStyle" && localAttribute(one, "val") === "PlaceholderText";

function propertiesIn({ content, atom }: Block): (Element | undefined)[] {
  const runs = content
    .filter((one) => one.atom.text)
    .map((one) => child(one.atom.element.parentNode as Element, "rPr"));
  return [...runs, child(atom?.element, "pPr", "rPr")];
}

function layoutOf({ atom }: Block): string {
  return canonical(child(atom?.element, "pPr"), (one) => HISTORY(one) || named("rPr", "sectPr", "framePr")(one));
}

function isKnownLayout(found: Block, { paragraphs, styles }: Stock): boolean {
  const properties = child(found.atom?.element, "pPr");
  const settings = children(properties).filter((one) => !named("rPr", "pPrChange", "sectPr")(one));
  const layout = layoutOf(found);
  const isStyleAlone = settings.length === 1 && styles.has(settingOf(properties, "pStyle") ?? "");
  return settings.length === 0 || isStyleAlone || paragraphs.some((one) => layoutOf(one) === layout);
}

/** A picture, a note's mark or a field comes only with moved text, in which a link has become a field. */
function isMoved(atom: Atom, source: Block | undefined, { links }: Stock): boolean {
  const held = source?.content.map((one) => one.atom) ?? [];
  const formOf = ({ element, name, text }: Atom) =>
    name === "fldChar" || name === "instrText" ? name + text : canonical(element, HISTORY, "id");
  if (held.some((one) => formOf(one) === formOf(atom))) return true;
  const target = /^ HYPERLINK (?:"(.*?)" )?(?:\\l ".*" )?$/.exec(atom.text);
  const isLink =
    atom.name === "fldChar" ||
    (target !== null && (target[1] === undefined || links.includes(target[1].replace(/\\(.)/g, "$1"))));
  return isLink && held.some(({ name }) => name === "hyperlink");
}
