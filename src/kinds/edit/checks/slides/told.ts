import { addressInCopy, addressOfAdded } from "../../addresses/slides/items.ts";
import type { Change } from "../../spec/changes.ts";
import { type Expectation, factAt, holdTo, lineageAt, touch, Untrue } from "./expectation.ts";
import { copyOfFact, type Fact, linesOfFact, textOfFact } from "./facts.ts";
import { expectData } from "./told-charts.ts";
import { expectLine, expectLineGone } from "./told-tables.ts";
import { expectParagraphs, expectReplaced, expectSet } from "./told-text.ts";

const EXPECTERS: Record<string, (expectation: Expectation, change: Change) => void> = {
  replace: expectReplaced,
  set: expectSet,
  insert: expectParagraphs,
  insert_row: expectLine,
  insert_column: expectLine,
  delete: expectGone,
  chart: expectData,
  picture: expectPicture,
  copy: expectCopy,
  move: expectMoved,
  add: expectAdded,
};

/** Lays one change over the expectation. Its words come from its effect, and only its place from its operation. */
export function expectChange(expectation: Expectation, change: Change): void {
  const { op } = change.operation;
  if (!Object.hasOwn(EXPECTERS, op)) throw new Untrue(`there is no operation “${op}”`);
  EXPECTERS[op]?.(expectation, change);
}

function expectGone(expectation: Expectation, { effect }: Change): void {
  const [fact, holder, ...others] = lineageAt(expectation, effect.address);
  holdTo("after", effect.after, "");
  if (holder) touch(expectation, fact.ids ? [holder] : [fact, holder, ...others]);
  if (holder && (fact.sort === "row" || fact.sort === "column")) {
    expectLineGone(holder, fact, effect.before);
    return;
  }
  holdTo("before", effect.before, fact.sort === "paragraph" ? textOfFact(fact) : linesOfFact(fact));
  const peers = holder?.members ?? expectation.slides;
  peers.splice(peers.indexOf(fact), 1);
}

function expectPicture(expectation: Expectation, { effect }: Change): void {
  const fact = factAt(expectation, effect.address, "picture");
  holdTo("before", effect.before, fact.traits.description?.[0] ?? "");
  touch(expectation, lineageAt(expectation, effect.address));
  delete fact.traits.image;
  fact.traits.description = [effect.after];
  fact.picture = effect.picture ?? "";
}

function expectCopy(expectation: Expectation, { id, operation, effect }: Change): void {
  const slide = factAt(expectation, operation.at, "slide");
  holdTo("before", effect.before, "");
  holdToTitle("after", effect.after, slide);
  const copy = copyOfFact(slide, (address) => addressInCopy(address, slide.address, id));
  delete copy.traits.identity;
  copy.traits.comments = [""];
  place(expectation, [copy], operation.after ?? slide.address);
}

function expectMoved(expectation: Expectation, { operation, effect }: Change): void {
  const slide = factAt(expectation, effect.address, "slide");
  holdToTitle("before", effect.before, slide);
  holdToTitle("after", effect.after, slide);
  expectation.slides.splice(expectation.slides.indexOf(slide), 1);
  place(expectation, [slide], operation.after);
}

/** An empty line parts the words of two slides. */
function expectAdded(expectation: Expectation, { id, operation, effect }: Change): void {
  holdTo("before", effect.before, "");
  const slides = effect.after.split("\n\n").map(
    (words, index): Fact => ({
      address: addressOfAdded(id, index),
      sort: "slide",
      what: "slide",
      part: "",
      parts: [],
      traits: {},
      members: [],
      letters: [],
      words,
    }),
  );
  place(expectation, slides, operation.after);
}

/** A slide that is moved or copied is told by one of its texts. */
function holdToTitle(side: "before" | "after", told: string, slide: Fact): void {
  const texts = slide.members.filter(({ sort }) => sort === "text").map(textOfFact);
  const isTrue =
    slide.words === undefined
      ? texts.includes(told)
      : told.split("\n").every((line) => slide.words?.includes(line.trim()));
  if (told !== "" && !isTrue) holdTo(side, told, texts[0] ?? "");
}

function place(expectation: Expectation, slides: Fact[], after: unknown = "end"): void {
  const word = String(after).trim().toLowerCase();
  const all = expectation.slides;
  const index =
    word === "start" ? 0 : word === "end" ? all.length : all.indexOf(factAt(expectation, after, "slide")) + 1;
  const neighbour = all[Math.max(0, index - 1)];
  for (const slide of slides) expectation.sections.set(slide, (neighbour && expectation.sections.get(neighbour)) ?? 0);
  all.splice(index, 0, ...slides);
}
