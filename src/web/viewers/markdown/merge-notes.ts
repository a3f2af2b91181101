import type { FootnoteDefinition, FootnoteReference, Root } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import type { SourceNames } from "../../../core/source-names.ts";
import { CITABLE } from "./document-context.ts";

/** Notes that read the same become one. Each mark keeps its own exact places, one a line, in `data-addresses`. */
export function mergeNotes(names: SourceNames) {
  return (tree: Root) => {
    const definitions = new Map<string, string>();
    visit(tree, "definition", ({ identifier, url }) => void definitions.set(identifier, url));
    const notes = new Map<string, { reading: string; addresses: string[] }>();
    visit(tree, "footnoteDefinition", (note) => {
      const addresses = addressesIn(note, definitions);
      const reading = [textOf(note), ...addresses.map((address) => names.keyOf(address))].join("\n");
      if (!notes.has(note.identifier))
        notes.set(note.identifier, { reading: hasOverlay(note) ? note.identifier : reading, addresses });
    });

    const firstToRead = new Map<string, string>();
    const places = new Map<FootnoteReference, string[]>();
    visit(tree, "footnoteReference", (mark, index = 0, parent) => {
      const { reading = mark.identifier, addresses = [] } = notes.get(mark.identifier) ?? {};
      mark.identifier = firstToRead.get(reading) ?? mark.identifier;
      firstToRead.set(reading, mark.identifier);
      const previous = parent?.children[index - 1];
      const kept = previous?.type === "footnoteReference" && previous.identifier === mark.identifier ? previous : mark;
      places.set(kept, [...(places.get(kept) ?? []), ...addresses]);
      if (kept === mark) return;
      parent?.children.splice(index, 1);
      return index;
    });
    for (const [mark, addresses] of places) {
      if (addresses.length > 0) mark.data = { hProperties: { dataAddresses: [...new Set(addresses)].join("\n") } };
    }
  };
}

function addressesIn(note: FootnoteDefinition, definitions: Map<string, string>): string[] {
  const addresses: string[] = [];
  visit(note, (node) => {
    if (node.type === "link") addresses.push(node.url);
    if (node.type === "linkReference") addresses.push(definitions.get(node.identifier) ?? "");
  });
  return addresses.filter((address) => CITABLE.test(address));
}

/** What is laid over one note, such as a figure's mark, would be lost with it. */
function hasOverlay(note: FootnoteDefinition): boolean {
  let found = false;
  visit(note, ({ data }) => {
    found ||= data?.hName !== undefined;
  });
  return found;
}
