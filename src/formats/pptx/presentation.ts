import { HandoverError } from "../../core/errors.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { damaged, type Package, RELATIONSHIPS, ROOT } from "../ooxml/package.ts";
import { child, children } from "../ooxml/xml.ts";

/** Opens a .pptx or .potx, and refuses any other Office file. */
export function openPresentation(bytes: Uint8Array, name: string): Package {
  const deck = openPackage(bytes, name);
  const root = deck.xml(mainPartOf(deck));
  if (root.localName !== "presentation") {
    throw new HandoverError({
      code: "not-a-deck",
      problem: `${name} is an Office file, but not a presentation.`,
      fix: "Choose a .pptx or .potx file.",
    });
  }
  if (root.namespaceURI?.includes("purl.oclc.org")) {
    throw new HandoverError({
      code: "strict-format",
      problem: `${name} was saved as a Strict Open XML presentation.`,
      fix: "Save it as an ordinary PowerPoint presentation (.pptx).",
    });
  }
  return deck;
}

export function mainPartOf(deck: Package): string {
  const [main] = deck.related(ROOT, "officeDocument");
  if (!main) throw damaged(deck.name, "it holds no presentation");
  return main;
}

/** The slides' parts, in the order in which they are shown. */
export function slidePartsOf(deck: Package): string[] {
  return listedParts(deck, mainPartOf(deck), "sldIdLst");
}

export function listedParts(deck: Package, source: string, list: string): string[] {
  return children(child(deck.xml(source), list)).flatMap((entry) => {
    const part = deck.target(source, entry.getAttributeNS(RELATIONSHIPS, "id"));
    return part && deck.has(part) ? [part] : [];
  });
}
