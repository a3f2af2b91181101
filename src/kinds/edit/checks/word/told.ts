import { truncate } from "../../../../core/words.ts";
import { folded } from "../../addresses/quotations.ts";
import type { Change, Place } from "../../spec/changes.ts";
import { type Block, livingMembersOf, newBlock, textOf } from "./blocks.ts";

const SERIES = new Map([
  ["tbl", "t"],
  ["tr", "r"],
]);

const quoted = (text: string) => `"${truncate(text, 80)}"`;
const isAlike = (one: string, other: string) => folded(one).trim() === folded(other).trim();

/** The original's text, rewritten by nothing but what the changes say of themselves. The edited file must read the same. */
export class ToldText {
  /** For each comment, its paragraph and how often that had been reworded. */
  readonly commented = new Map<Change, { block: Block; rewordings?: number }>();
  readonly touched = new Set<Block>();
  readonly #blocks: Map<string, Block[]>;
  readonly #counts = new Map<string, number>();
  /** Once a change has asked for bold or italic, a new paragraph may take it from its model. */
  #hasEmphasis = false;

  constructor(blocks: Map<string, Block[]>) {
    this.#blocks = blocks;
  }

  /** Returns what is wrong with the change, if it cannot have been made as it is told. */
  make(change: Change): string | undefined {
    const { places = [], action } = change.effect;
    const [first] = places;
    if (!first) return "it does not say where in the file it is";
    const problem = this.#misreading(change, first) ?? mistelling(change, places);
    if (problem || action === "comment") return problem;
    this.#hasEmphasis ||= asksForEmphasis(change);
    for (const place of places) {
      const neighbour = place.follows ?? place.precedes;
      const blocks = this.#blocks.get(neighbour ?? place.address);
      if (!blocks) return `there is no ${neighbour ?? place.address}`;
      for (const block of blocks) this.touched.add(block);
      const wrong = neighbour
        ? this.#insert(change, place, blocks)
        : blocks.map((block) => rewrite(change, place, block)).find(Boolean);
      if (wrong) return wrong;
    }
    return undefined;
  }

  /** The words around a change, and those that a comment is on, must be there. */
  #misreading(change: Change, { address, at, before }: Place): string | undefined {
    if (at === undefined) return undefined;
    const [block] = this.#blocks.get(address) ?? [];
    if (block?.name !== "p") return `there is no paragraph ${address}`;
    const { lead = "", tail = "", action } = change.effect;
    if (action === "comment") this.commented.set(change, { block, rewordings: block.rewordings });
    const [led, followed] = [block.text.slice(0, at), block.text.slice(at)];
    const holds = led.endsWith(lead.replace(/^…/, "")) && followed.startsWith(before + tail.replace(/…$/, ""));
    return holds && at >= 0 && at <= block.text.length
      ? undefined
      : `${address} did not read ${quoted(lead + before + tail)}`;
  }

  #insert(change: Change, place: Place, neighbours: Block[]): string | undefined {
    const [source] = this.#blocks.get(place.copyOf ?? "") ?? [];
    if (place.copyOf !== undefined && !source) return `there is no ${place.copyOf}`;
    const copies = neighbours.map((neighbour) => {
      const block = source ? copyOf(source, neighbour.parent) : written(place, neighbour.parent, this.#hasEmphasis);
      const siblings = neighbour.parent?.members ?? [];
      siblings.splice(siblings.indexOf(neighbour) + (place.follows ? 1 : 0), 0, block);
      return block;
    });
    this.#name(change.id, copies);
    const [block] = copies as [Block];
    const isAsTold =
      this.#blocks.get(place.address)?.[0] === block && textOf(block) === place.after && place.before === "";
    return isAsTold ? undefined : `${place.address} does not read ${quoted(place.after)}`;
  }

  #name(id: string, copies: Block[]): void {
    const [first] = copies as [Block];
    if (first.name !== "tc") {
      const series = `${id}.${SERIES.get(first.name) ?? first.name}`;
      const number = (this.#counts.get(series) ?? 0) + 1;
      this.#counts.set(series, number);
      this.#blocks.set(`${series}${number}`, copies);
    }
    for (const at of first.members.keys())
      this.#name(
        id,
        copies.flatMap(({ members }) => members[at] ?? []),
      );
  }
}

/** What the user is shown of a change must be what its places say, and all of that. */
function mistelling({ effect: { action, address, before, after } }: Change, places: Place[]): string | undefined {
  const [first] = places as [Place];
  const isWords = ({ at }: Place) => at !== undefined;
  const [words, blocks] = [places.filter(isWords), places.filter((place) => !isWords(place))];
  const [arrivals, departures] = [true, false].map((isNew) =>
    blocks.filter((place) => Boolean(place.follows ?? place.precedes) === isNew),
  ) as [Place[], Place[]];
  const shown =
    action === "move"
      ? arrivals.filter(({ copyOf }) => !/note\d+$/.test(copyOf ?? ""))
      : [...words.slice(0, 1), ...blocks];
  const [went, came] = [action === "move" ? "after" : "before", "after"].map((side) =>
    shown.map((place) => place[side as "before" | "after"]).join("\n"),
  ) as [string, string];
  if (address !== first.address) return `it is listed at ${address}, and was made at ${first.address}`;
  if (
    !isAlike(before, went) ||
    !isAlike(after, came) ||
    !words.every((one) => isAlike(one.before, first.before) && isAlike(one.after, first.after))
  )
    return `it is listed as ${quoted(before)} to ${quoted(after)}, and was made as ${quoted(went)} to ${quoted(came)}`;
  const sources = new Set(arrivals.flatMap(({ copyOf }) => copyOf ?? []));
  const isMove =
    words.length === 0 &&
    arrivals.every(({ copyOf }) => copyOf) &&
    sources.size === departures.length &&
    departures.every((one) => sources.has(one.address));
  const fits = {
    move: isMove,
    insert: went.trim() === "" && departures.length === 0,
    delete: came.trim() === "" && arrivals.length === 0,
    replace: words.length > 0,
    comment: places.length === 1,
  };
  return fits[action] && (action === "move" || sources.size === 0)
    ? undefined
    : `it is listed as "${action}", and does something else`;
}

function rewrite(change: Change, { address, at, before, after }: Place, block: Block): string | undefined {
  const was = at === undefined ? textOf(block) : block.text.slice(at, at + before.length);
  if (was !== before || (at === undefined ? after !== "" : block.name !== "p"))
    return `${address} read ${quoted(was)}, not ${quoted(before)}`;
  if (at === undefined) remove(block);
  else {
    const origins = block.origins ?? Array.from({ length: block.text.length }, (_, index) => index);
    block.touched ??= new Set();
    for (const origin of origins.slice(at, at + before.length)) if (origin !== undefined) block.touched.add(origin);
    block.origins = origins
      .slice(0, at)
      .concat(Array.from({ length: after.length }), origins.slice(at + before.length));
    block.text = block.text.slice(0, at) + after + block.text.slice(at + before.length);
    block.rewordings = (block.rewordings ?? 0) + 1;
    block.mayBeEmphasised ||= asksForEmphasis(change);
  }
  return undefined;
}

function remove(block: Block): void {
  for (const member of livingMembersOf(block)) remove(member);
  block.isRemoved = true;
}

function written({ cells, after }: Place, parent: Block | undefined, mayBeEmphasised: boolean): Block {
  const paragraph = (text: string, holder: Block | undefined) =>
    newBlock("p", holder, { isNew: true, text, mayBeEmphasised });
  if (!cells) return paragraph(after, parent);
  const row = newBlock("tr", parent, { isNew: true });
  for (const texts of cells) {
    const cell = newBlock("tc", row, { isNew: true });
    cell.members = texts.map((text) => paragraph(text, cell));
    row.members.push(cell);
  }
  return row;
}

function copyOf(original: Block, parent: Block | undefined): Block {
  const { name, text, mayBeEmphasised, isNew, source = isNew ? undefined : original } = original;
  const copy = newBlock(name, parent, { isNew: true, text, source, mayBeEmphasised });
  copy.members = livingMembersOf(original).map((member) => copyOf(member, copy));
  if (name === "tc" && copy.members.at(-1)?.name !== "p") copy.members.push(newBlock("p", copy, { isNew: true }));
  return copy;
}

const asksForEmphasis = ({ operation }: Change) => JSON.stringify(operation).includes("*");
