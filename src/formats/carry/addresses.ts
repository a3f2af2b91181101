import { unescape as unescaped } from "node:querystring";
import { extensionOf } from "../../core/paths.ts";
import { openPackage } from "../ooxml/open-package.ts";

/** One spelling, since a save may add a slash or escape a letter. */
const spelt = (address: string) =>
  unescaped(address)
    .replace(/\/(?=$|[?#])/, "")
    .toLowerCase();

function addressesIn(path: string, bytes: Uint8Array): string[] {
  if (!["docx", "pptx"].includes(extensionOf(path))) return [];
  const file = openPackage(bytes, path);
  const links = file.parts().flatMap((part) => file.relationships(part).filter(({ kind }) => kind === "hyperlink"));
  return links.map(({ target }) => target).filter((target) => /^https?:/i.test(target));
}

/** Addresses that the user's links lead to, and that the Markdown lacks: no check of citations would see them. */
export function newAddresses(path: string, built: Uint8Array, edited: Uint8Array, source: string): string[] {
  const [known, written] = [new Set(addressesIn(path, built).map(spelt)), unescaped(source).toLowerCase()];
  return [...new Set(addressesIn(path, edited))].filter(
    (each) => !known.has(spelt(each)) && !written.includes(spelt(each)),
  );
}
