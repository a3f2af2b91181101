import { blockOf, type Component, rangeOf } from "./component.ts";
import { COMPONENTS, componentNamed } from "./list.ts";

/** "3 to 6 steps; at most 2 words a name". */
export function limitsOf({ holds, lengths }: Component): string {
  return `${rangeOf(holds)} ${holds.noun}s; at most ${lengths}`;
}

export function whatToCut(name: string): string {
  const component = componentNamed(name);
  const holds = component?.holds;
  const fewer = holds && holds.least < holds.most ? `, or have fewer ${holds.noun}s` : "";
  return `Shorten that text${fewer}. It holds ${component && limitsOf(component)}, and less in a narrow place.`;
}

/** For writers of decks and documents. */
export function componentGuide(): string {
  const entries = COMPONENTS.map((one) => `${one.use} Limits: ${limitsOf(one)}.\n${blockOf(one)}`);
  const opening = `Components. A fenced block with one of these names is laid out as a designed exhibit. Inside it is ordinary Markdown, so cite figures there as anywhere. Above its list or table may stand "title: …", "source: …", and "highlight: …" with the name of the one item that the claim is about. An item may open with a Lucide icon's name, as in :truck:; give one to all items or to none.`;
  return [opening, ...entries].join("\n\n");
}

/** What each is for, a line each. */
export function componentsByUse(): string[] {
  return COMPONENTS.map(({ name, use }) => `${use.replace(/\. .*|\.$/s, "")}: ${name}`);
}

/** Where the whole guide would cost too much. A block that is written wrongly is answered with its example. */
export function shortComponentGuide(): string {
  return `Components. A fenced block with one of these names, and a list or table in it, is laid out as a designed exhibit.\n${componentsByUse().join("\n")}`;
}

/** A deck's Markdown with every component's example. */
export function gallerySlides(): string {
  return COMPONENTS.map(
    (one) => `## ${one.example.claim}\n\n${[one.example.beside ?? [], blockOf(one)].flat().join("\n\n")}\n`,
  ).join("\n");
}
