import { groupBy } from "../../../../core/group-by.ts";
import { listOfFirst } from "../../../../core/words.ts";
import { type Package, referencesIn } from "../../../../formats/ooxml/package.ts";
import type { Element } from "../../../../formats/ooxml/xml.ts";
import { everyItem, type Item, slidesIn } from "../../addresses/slides/items.ts";
import { textOf } from "../../addresses/slides/letters.ts";
import type { Span } from "../../addresses/slides/matches.ts";
import type { Setting } from "../../editor.ts";
import { refusal } from "../refusal.ts";

/** An item with what the changes did to it. One that was removed stays in its place, so that its address can be explained. */
export type Entry = Omit<Item, "members"> & {
  members: Entry[];
  parent: Entry | undefined;
  /** Its index among its parent's members in the original. What a change inserted has none. */
  origin: number | undefined;
  madeBy: string[];
  removedBy?: string;
  /** Of a paragraph, with where each one's words now lie. */
  rewrites: (Span & { id: string; before: string; after: string })[];
  /** Of a chart whose data was set: by which changes, and the chart and its workbook as the original has them. */
  data?: { setBy: string[]; chart: Element; workbook: Uint8Array | undefined; notes: string[] };
  /** Of a typed data label: what it said when its value was changed. */
  staleText?: string;
  /** Of a slide: the id that sections know it by, its section, and whether a change put it there. */
  listing?: { id: string | undefined; section: number | undefined; isPlaced?: boolean };
};

/** A deck while it is being changed. */
export type Deck = {
  original: Package;
  /** Changes are made to its parsed parts, and written when the deck is saved. */
  file: Package;
  setting: Setting;
  slides: Entry[];
  changedParts: Set<string>;
  /** The relationships that each part used before the change that is being made. */
  referenced: Map<string, Set<string>>;
  notes: Set<string>;
};

export function openDeck(original: Package, setting: Setting): Deck {
  const file = original.copy();
  const slides = slidesIn(file).map((slide, index) => entryOf(slide, undefined, index));
  lockShared(file, slides);
  return { original, file, setting, slides, changedParts: new Set(), referenced: new Map(), notes: new Set() };
}

/** Some programs let two slides show one chart, or two charts read one workbook. To change one would change both. */
function lockShared(file: Package, slides: Entry[]): void {
  const owners = slides
    .flatMap(everyItem)
    .filter(({ sort }) => sort !== "slide")
    .flatMap((entry) =>
      entry.parts.flatMap((part) => [part, ...file.related(part, "package")]).map((part) => ({ part, entry })),
    );
  for (const sharing of groupBy(owners, ({ part }) => part).values()) {
    for (const { entry } of sharing) {
      const other = sharing.find((owner) => owner.entry !== entry);
      if (other) entry.locked ??= `it shares its contents with ${other.entry.address}`;
    }
  }
}

export function entryOf(item: Item, parent: Entry | undefined, origin?: number, madeBy: string[] = []): Entry {
  const entry: Entry = { ...item, members: [], parent, origin, madeBy, rewrites: [] };
  entry.members = item.members.map((member, index) => entryOf(member, entry, index));
  return entry;
}

export function living(entries: Entry[], sort?: Entry["sort"]): Entry[] {
  return entries.filter((entry) => !entry.removedBy && (!sort || entry.sort === sort));
}

/** The entry and all under it that was not removed. */
export function livingUnder(entry: Entry): Entry[] {
  return [entry, ...living(entry.members).flatMap(livingUnder)];
}

/** The entry, then what holds it, up to its slide. */
export function lineageOf(entry: Entry): Entry[] {
  return entry.parent ? [entry, ...lineageOf(entry.parent)] : [entry];
}

export function slideOf(entry: Entry): Entry {
  return entry.parent ? slideOf(entry.parent) : entry;
}

export function removerOf(entry: Entry): string | undefined {
  return lineageOf(entry).find(({ removedBy }) => removedBy)?.removedBy;
}

/** The changes without which its address would name nothing. */
export function makersOf(entry: Entry): string[] {
  return lineageOf(entry).flatMap(({ madeBy }) => madeBy);
}

/** The changes that inserted or removed any of these. */
export function shapersOf(entries: Entry[]): string[] {
  return entries.flatMap(({ madeBy, removedBy }) => [...madeBy, ...(removedBy ? [removedBy] : [])]);
}

export function wordsOf(entry: Entry): string {
  return livingUnder(entry)
    .flatMap(({ sort, elements }) => (sort === "paragraph" ? textOf(elements[0]) : []))
    .join("\n");
}

export function entryAt(deck: Deck, address: string): Entry {
  const wanted = address.trim().toLowerCase();
  const all = deck.slides.flatMap(everyItem);
  const entry = all.find((one) => one.address.toLowerCase() === wanted);
  if (!entry) {
    const holder = all.findLast((one) => wanted.startsWith(`${one.address.toLowerCase()}.`));
    const valid = living(holder?.members ?? deck.slides).map((one) => one.address);
    const fix =
      valid.length > 0
        ? `${holder?.address ?? "The deck"} has ${listOfFirst(valid, 20)}.`
        : "Read the outline for the addresses.";
    throw refusal(`Nothing has the address ${address}.`, fix);
  }
  const remover = removerOf(entry);
  if (remover)
    throw refusal(`${entry.address} was removed by ${remover}.`, "Use another address, or drop that change.");
  return entry;
}

export function lockOf(entry: Entry): string | undefined {
  return lineageOf(entry).find(({ locked }) => locked)?.locked;
}

export function refuseLocked(entry: Entry): void {
  const lock = lockOf(entry);
  if (lock)
    throw refusal(
      `${entry.address} cannot be changed: ${lock}.`,
      "Leave it as it is, and tell the user what to change there.",
    );
}

/** Call before an entry's elements are changed. It refuses what cannot be, and has the parts saved. */
export function change(deck: Deck, entry: Entry): void {
  refuseLocked(entry);
  const parts = entry.sort === "chart" ? entry.parts : [entry.part];
  const drawn = lineageOf(entry).find(({ sort }) => sort === "smartart")?.parts ?? [];
  for (const part of [...parts, ...drawn]) changePart(deck, part);
}

function changePart(deck: Deck, part: string): void {
  deck.changedParts.add(part);
  if (!deck.referenced.has(part)) deck.referenced.set(part, referencesOf(deck, part));
}

/** Call after a change. It drops the relationships of the links, pictures and charts that went, and gives those that were links. */
export function releaseUnused(deck: Deck): string[] {
  const links = [...deck.referenced].flatMap(([part, before]) => {
    const now = referencesOf(deck, part);
    const unused = deck.file.relationships(part).filter(({ id }) => before.has(id) && !now.has(id));
    deck.file.unrelate(part, (relationship) => unused.includes(relationship));
    return unused.filter(({ kind }) => kind === "hyperlink").map(({ target }) => target);
  });
  deck.referenced.clear();
  return links;
}

function referencesOf({ file }: Deck, part: string): Set<string> {
  return new Set(referencesIn(file.xml(part)).map(({ id }) => id));
}
