import { listOfFirst, truncate } from "../../../../core/words.ts";
import { attribute } from "../../../../formats/ooxml/xml.ts";
import { isSameName } from "../../addresses/sheets/areas.ts";
import { type Reference, referencesOf } from "../../addresses/sheets/formula.ts";
import { refusal } from "../refusal.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { removeEntry } from "./elements.ts";
import type { Site } from "./sites.ts";

/**
 * Deals with the sites that a deletion leaves without their cells. A name that nothing uses goes too, a link is only
 * noted, and all else refuses the deletion. `sites` are all that stay.
 */
export function settleBreakage(workbook: EditedWorkbook, deleted: string, broken: Set<Site>, sites: Site[]): void {
  const names = [...broken].filter(({ kind }) => kind === "name");
  const users = names.flatMap((name) => sites.filter((site) => !broken.has(site) && uses(site, name)));
  const lost = [...broken, ...users].filter((site) => !names.includes(site));
  const blocking = lost.filter(({ kind }) => kind !== "former" && kind !== "link");
  if (blocking.length > 0) {
    const told = new Set(blocking.map(({ what, text }) => `${what} (=${truncate(text, 80)})`));
    throw refusal(
      `Without ${deleted} there would be #REF! in ${listOfFirst([...told], 10)}.`,
      "Change or clear those formulas first, or clear the cells and leave them in place.",
    );
  }
  for (const { kind, what } of lost)
    if (kind === "former") workbook.need(what);
    else workbook.notes.add(`Without ${deleted}, ${what} no longer leads where it did.`);
  for (const { element, what } of names) {
    if (!element) continue;
    if (!element.hasAttribute("hidden")) workbook.notes.add(`With ${deleted} went ${what}, which no formula used.`);
    removeEntry(element);
  }
}

/** Whether a reference leads to cells of this sheet alone. */
export function leadsTo(name: string, reference: Reference, { sheet }: Pick<Site, "sheet">): boolean {
  const [target = sheet?.name ?? "", last] = reference.sheets;
  return !reference.external && last === undefined && isSameName(target, name);
}

function uses(site: Site, { element, sheet }: Site): boolean {
  const name = attribute(element, "name") ?? "";
  if (!site.text.toLowerCase().includes(name.toLowerCase())) return false;
  return referencesOf(site.text).some(
    (reference) =>
      !reference.external && isSameName(reference.body, name) && (!sheet || leadsTo(sheet.name, reference, site)),
  );
}
