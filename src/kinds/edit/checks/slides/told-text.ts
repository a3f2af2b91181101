import { matcherOf, narrowed, type Span } from "../../addresses/slides/matches.ts";
import { paragraphsFor } from "../../addresses/slides/pairs.ts";
import type { Change } from "../../spec/changes.ts";
import { type Expectation, holdTo, lineageAt, paragraphsUnder, touch, Untrue } from "./expectation.ts";
import { type Fact, type LetterFact, textOfFact } from "./facts.ts";
import { anyOf, type Traits } from "./traits.ts";

export function expectReplaced(expectation: Expectation, { operation, effect }: Change): void {
  const scope = effect.address === "deck" ? expectation.slides : [lineageAt(expectation, effect.address)[0]];
  const matcher = matcherOf(String(operation.find));
  const matches = scope.flatMap(paragraphsUnder).flatMap((paragraph) => {
    const spans = matcher(textOfFact(paragraph));
    const lineage = spans.length > 0 ? lineageAt(expectation, paragraph.address) : undefined;
    if (!lineage || lineage.some(({ locked, traits }) => locked || traits.merging?.[0]?.includes("1"))) return [];
    const isTyped = ({ start, end }: Span) =>
      paragraph.letters.slice(start, end).every(({ traits }) => !traits.field?.[0]);
    return spans.filter((span) => !operation.all || isTyped(span)).map((span) => ({ span, paragraph, lineage }));
  });
  const [first] = matches;
  holdTo("before", effect.before, first ? textOfFact(first.paragraph).slice(first.span.start, first.span.end) : "");
  if (!first || (matches.length > 1 && !operation.all))
    throw new Untrue(`its words stand in ${matches.length} places there`);
  for (const { span, paragraph, lineage } of matches.reverse()) {
    touch(expectation, lineage);
    retype(paragraph, span, effect.after);
  }
}

export function expectSet(expectation: Expectation, { id, effect }: Change): void {
  const lineage = lineageAt(expectation, effect.address);
  const [fact, holder] = lineage;
  if (!["text", "cell", "paragraph"].includes(fact.sort)) throw new Untrue(`${fact.address} has no text`);
  holdTo("before", effect.before, textOfFact(fact));
  touch(expectation, lineage);
  if (fact.sort === "paragraph") {
    retype(fact, { start: 0, end: fact.letters.length }, effect.after);
    return;
  }
  if (fact.members.length === 0) {
    // New notes or a new chart title, whose letters take their look from the master or the chart.
    fact.traits = {};
    fact.members = [
      { ...fact, address: `${fact.address}.p1`, sort: "paragraph", parts: [], members: [], traits: {}, blank: [""] },
    ];
    if (holder?.sort === "chart") delete holder.traits.title;
  }
  const old = fact.members;
  const models = old.map((paragraph) => ({ ...paragraph }));
  fact.members = paragraphsFor(old.map(textOfFact), effect.after).map(({ text, was }, index) => {
    const kept = was === undefined ? undefined : old[was];
    if (kept) retype(kept, { start: 0, end: kept.letters.length }, text);
    return kept ?? paragraphAmong(models, `${id}.p${index + 1}`, text);
  });
}

export function expectParagraphs(expectation: Expectation, { id, operation, effect }: Change): void {
  const lineage = lineageAt(expectation, operation.after ?? operation.before);
  const [anchor, body] = lineage;
  if (anchor.sort !== "paragraph" || !body) throw new Untrue(`${anchor.address} is no paragraph`);
  holdTo("before", effect.before, "");
  touch(expectation, lineage);
  const added = effect.after
    .split("\n")
    .map((line, index) => paragraphAmong(body.members, `${id}.p${index + 1}`, line));
  for (const { traits } of typeof operation.level === "number" ? added : []) {
    traits.level = anchor.traits.level?.map((levels) =>
      levels.replace(/\d+/g, String(Number(operation.level) - 1)),
    ) ?? [String(Number(operation.level) - 1)];
    delete traits.indent;
  }
  body.members.splice(body.members.indexOf(anchor) + (operation.after ? 1 : 0), 0, ...added);
}

/** A new paragraph must look like one of those around it, and have no link or field. */
export function paragraphAmong(models: Fact[], address: string, text: string): Fact {
  const [model] = models;
  if (!model) throw new Untrue("there is no paragraph there");
  const formatting = distinct(
    models.flatMap(({ letters, blank = [] }) => [...blank, ...valuesOf(letters, "formatting")]),
  );
  const letters = typed(text, { formatting, link: [""], field: [""] });
  return {
    ...model,
    address,
    origin: undefined,
    traits: anyOf(models.map(({ traits }) => traits)),
    letters,
    blank: formatting,
  };
}

/** New letters must look like some that they replace or, if they replace none, like a neighbour. */
function retype(paragraph: Fact, span: Span, replacement: string): void {
  const { start, end, text } = narrowed(textOfFact(paragraph), span, replacement);
  const { letters, blank = [] } = paragraph;
  const gone = letters.slice(start, end);
  const models = gone.length > 0 ? gone : letters.slice(Math.max(0, start - 1), end + 1);
  const formatting = models.length > 0 ? valuesOf(models, "formatting") : blank;
  const link = [...valuesOf(models, "link"), ...(gone.length > 0 ? [] : [""])];
  const come = typed(text, { formatting, link, field: ["", ...valuesOf(gone, "field")] });
  paragraph.letters = [...letters.slice(0, start), ...come, ...letters.slice(end)];
  paragraph.blank = distinct([...blank, ...formatting]);
}

function typed(text: string, traits: Traits): LetterFact[] {
  return text.split("").map((character) => ({ character, traits }));
}

function valuesOf(letters: LetterFact[], name: string): string[] {
  return distinct(letters.flatMap(({ traits }) => traits[name] ?? []));
}

function distinct(values: string[]): string[] {
  return [...new Set(values)];
}
