import { extensionOf } from "../../../core/paths.ts";
import { type Package, referencesIn } from "../../ooxml/package.ts";
import { descendants, type Element, remove } from "../../ooxml/xml.ts";
import { enclosing, unwrap } from "./markup.ts";

/** Traces of work on the old document, and marks that lead into its text. */
const LEFT_OUT =
  /^(?:del|moveFrom|move\w+Range\w+|\w+PrChange|comment(?:Range\w+|Reference)|(?:foot|end)noteReference|bookmark(?:Start|End)|perm(?:Start|End)|hlink(?:Click|Hover)|OLEObject|control|imgProps|altChunk|subDoc)$/;
const UNWRAPPED = /^(?:ins|moveTo|hyperlink|customXml|smartTag)$/;
const CARRIED = ["image", "font"];

type Place = { file: Package; part: string };

/** Takes out what a letterhead must not bring along. A link keeps its words, and an embedded object its picture. */
export function tidy(root: Element): void {
  for (const element of descendants(root)) {
    if (LEFT_OUT.test(element.localName ?? "")) remove(element);
    else if (UNWRAPPED.test(element.localName ?? "")) unwrap(element);
    else if (element.namespaceURI?.endsWith(":vml")) for (const name of ["href", "src"]) element.removeAttribute(name);
  }
}

/** Copies the pictures and fonts that markup refers to. Returns how many things were left out for needing anything else. */
export function carryReferences(root: Element, from: Place, to: Place, copies: Map<string, string>): number {
  let leftOut = 0;
  for (const { element, name, id } of referencesIn(root)) {
    const { kind, target, external } = from.file.relationships(from.part).find((each) => each.id === id) ?? {};
    if (kind && target && CARRIED.includes(kind) && !external && from.file.has(target)) {
      const stem = kind === "font" ? "word/fonts/font" : "word/media/stationery";
      const copy = copies.get(target) ?? to.file.unusedName(stem, extensionOf(target));
      copies.set(target, copy);
      to.file.write(copy, from.file.bytes(target), from.file.contentType(target));
      element.setAttribute(name, to.file.relate(to.part, kind, copy));
      continue;
    }
    element.removeAttribute(name);
    // A picture may be both embedded and linked.
    if (referencesIn(element).length > 0) continue;
    remove(enclosing(element, "r") ?? element);
    leftOut++;
  }
  return leftOut;
}
