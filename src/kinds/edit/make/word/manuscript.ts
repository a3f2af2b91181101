import { listOf } from "../../../../core/words.ts";
import { isRemoved } from "../../../../formats/docx/markup.ts";
import { Styles } from "../../../../formats/docx/styles.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { child, children, type Element } from "../../../../formats/ooxml/xml.ts";
import { textOfCells } from "../../addresses/word/letters.ts";
import { type Addresses, addressesOf, rootOf, type Story, storiesOf } from "../../addresses/word/stories.ts";
import { refusal } from "../refusal.ts";
import { containerOf, isNamed, lineageOf, membersOf, paragraphsIn } from "./elements.ts";
import { fieldsOpenIn } from "./fields.ts";
import { noteKeyOf, spansOf, textOf } from "./spans.ts";
import { isStruck } from "./tracking.ts";

const SERIES = new Map([
  ["tbl", "t"],
  ["tr", "r"],
]);

/** A Word file that is being marked up: what stands at each address, and which parts have changed. */
export class Manuscript {
  readonly file: Package;
  readonly stories: Story[];
  readonly styles: Styles;
  readonly openFields: Map<Element, string[]>;
  /** The roots of the parts that have changed. */
  readonly changed = new Set<Element>();
  /** What the agent and the user should know, by its subject. It is asked for last, since a later change may settle it. */
  readonly remarks = new Map<string, () => string | undefined>();
  /** What was last inserted after a paragraph or a row, so that the next can follow it. */
  readonly successors = new Map<Element, Element>();

  lastPictureId: number | undefined;
  readonly #elements: Addresses;
  readonly #addresses = new Map<Element, string>();
  readonly #texts = new Map<Element, string>();
  readonly #counts = new Map<string, number>();
  #paragraphs: Element[] | undefined;

  constructor(original: Package) {
    this.file = original.copy();
    this.stories = storiesOf(this.file);
    this.styles = new Styles(rootOf(this.file, "styles"));
    this.#elements = addressesOf(this.file.name, this.stories);
    for (const { name, root } of this.stories) this.#elements.set(name, [child(root, "body") ?? root]);
    for (const [address, [element]] of this.#elements) if (element) this.#addresses.set(element, address);
    this.openFields = new Map(this.stories.flatMap(({ root }) => [...fieldsOpenIn(root)]));
  }

  /** Every paragraph in order, struck ones too. It is another array once one was added or struck. */
  get paragraphs(): Element[] {
    const collect = (parent: Element, found: Element[]): Element[] => {
      for (const element of children(parent)) {
        if (isNamed(element, "p") && this.#addresses.has(element)) found.push(element);
        if (!isNamed(element, "pPr", "rPr", "t")) collect(element, found);
      }
      return found;
    };
    this.#paragraphs ??= this.stories.flatMap(({ root }) => collect(root, []));
    return this.#paragraphs;
  }

  addressOf(element: Element): string {
    return this.#addresses.get(element) ?? "";
  }

  /** The element, and its twin if it is in a text box. A change is made to both. */
  copiesOf(element: Element): Element[] {
    return this.#elements.get(this.addressOf(element)) ?? [element];
  }

  storyOf(element: Element): Story {
    return this.stories.find(({ root }) => root.ownerDocument === element.ownerDocument) as Story;
  }

  noteOf(mark: Element): Element | undefined {
    const key = noteKeyOf(mark);
    const notes = this.stories.find(({ kind }) => key?.startsWith(kind.slice(0, -1)) && kind.endsWith("notes"));
    return children(notes?.root).find((note) => noteKeyOf(note) === key);
  }

  /** As it reads with every tracked change accepted. */
  textOf(block: Element): string {
    if (isNamed(block, "p")) {
      const text = this.#texts.get(block) ?? textOf(spansOf(block));
      this.#texts.set(block, text);
      return text;
    }
    const textsIn = (parent: Element) =>
      membersOf(parent, "p", "tbl", "tr")
        .filter((one) => !isStruck(one))
        .map((one) => this.textOf(one));
    return textOfCells(isNamed(block, "tr") ? membersOf(block, "tc").map(textsIn) : [textsIn(block)]);
  }

  /** Whether nothing of it is left once every tracked change is accepted. */
  isGone(block: Element): boolean {
    return isStruck(block) || (isRemoved(child(block, "pPr", "rPr")) && this.textOf(block) === "");
  }

  /** To be called once a paragraph's words have changed. */
  reworded(paragraph: Element): void {
    this.#texts.delete(paragraph);
    this.changed.add(this.storyOf(paragraph).root);
  }

  /** To be called once a paragraph, row, table or note was added or struck. */
  rearranged(block: Element): void {
    for (const paragraph of paragraphsIn(block)) this.reworded(paragraph);
    this.#paragraphs = undefined;
  }

  /** Gives addresses to what a change has added, and to all within it. */
  adopt(id: string, copies: Element[]): void {
    const [first] = copies as [Element];
    if (!isNamed(first, "tc")) {
      const series = `${id}.${SERIES.get(first.localName ?? "") ?? first.localName}`;
      const number = (this.#counts.get(series) ?? 0) + 1;
      this.#counts.set(series, number);
      this.#elements.set(`${series}${number}`, copies);
      this.#addresses.set(first, `${series}${number}`);
    }
    const members = copies.map((copy) => membersOf(copy, "p", "tbl", "tr", "tc"));
    for (const at of members[0]?.keys() ?? [])
      this.adopt(
        id,
        members.flatMap((list) => list[at] ?? []),
      );
    this.rearranged(first);
  }

  one(address: string): Element {
    const [element] = this.#elements.get(address.trim().toLowerCase()) ?? [];
    if (element) return element;
    const last = (series: RegExp) => [...this.#elements.keys()].findLast((known) => series.test(known));
    const spans = ["p", "t", `${address.match(/^t\d+/)?.[0]}.r`, "footnote", "endnote"].flatMap((series) => {
      const end = last(new RegExp(String.raw`^${series}\d+$`));
      return end ? (end === `${series}1` ? end : `${series}1 to ${end}`) : [];
    });
    throw refusal(
      `${this.file.name} has nothing at the address "${address}".`,
      `It has ${listOf([...spans, ...this.stories.map(({ name }) => name)])}. Take an address from the outline, or find the words.`,
    );
  }

  /** What an address or a range names: paragraphs and tables that stand side by side, or rows, or one thing. */
  blocksAt(address: string): Element[] {
    const [first, last] = this.#endsOf(address);
    if (first === last) return [first];
    const members = membersOf(containerOf(first), "p", "tbl", "tr", "footnote", "endnote");
    if (members.includes(last)) return members.slice(members.indexOf(first), members.indexOf(last) + 1);
    throw refusal(
      `The two ends of ${address} do not stand side by side, as paragraphs of the body, those of one cell, or rows of one table do.`,
      "Name a table as a whole (t1), or make a change for each part.",
    );
  }

  /** Every paragraph from the start of an address or a range to its end. Without one, all. */
  paragraphsAt(address: string | undefined): Element[] {
    if (address === undefined) return this.paragraphs;
    const [first, last] = this.#endsOf(address);
    if (first === last && isNamed(first, "p")) return [first];
    return this.paragraphs.slice(this.#extentOf(first)[0], this.#extentOf(last)[1] + 1);
  }

  #endsOf(address: string): [Element, Element] {
    const [from = "", ...rest] = address.split(/\s*(?:[-–]|\.\.)\s*/);
    const first = this.one(rest.length > 1 ? address : from);
    // "p3-9" and "t1.r2-r4" leave out what the ends share.
    const to = rest[0]?.replace(/^r?(\d+)$/, (_, number) => from.replace(/\d+$/, number));
    const last = to === undefined ? first : this.one(to);
    if (first === last || this.#extentOf(first)[0] <= this.#extentOf(last)[0]) return [first, last];
    throw refusal(`The range ${address} runs backwards.`, `Write it as ${to}-${from}.`);
  }

  #extentOf(block: Element): [number, number] {
    const isWithin = (paragraph: Element) =>
      isNamed(block, "p") ? paragraph === block : lineageOf(paragraph).includes(block);
    return [this.paragraphs.findIndex(isWithin), this.paragraphs.findLastIndex(isWithin)];
  }
}
