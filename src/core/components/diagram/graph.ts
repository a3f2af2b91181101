import { cutAt } from "../../cut-spans.ts";
import { plain, type Words } from "../../drawing/drawing.ts";
import { badComponent, type Content, type Entry } from "../component.ts";
import { ARROW, anyOf, COLON, LABELLED_ARROW, labelIn, nameKeyOf } from "../signs.ts";
import { quoted } from "../unplaced.ts";

export type Node = { name: Words; detail: Words[]; isDecision: boolean };
export type Edge = { from: Node; to: Node; label: Words; isDashed: boolean; isMutual: boolean };
export type Graph = { nodes: Node[]; edges: Edge[] };

const ARROWS = anyOf(LABELLED_ARROW, ARROW);
export const SIGNS = anyOf(ARROWS, COLON);
/** A label that was not taken with its arrow, or a box with an id, which would be drawn as two: A[Intake] and A. */
const OTHER_MERMAID = /^\|.*\||\s--\s|^\w+(?:\[.+\]|\{.+\})$/;
export const MOST = { nodes: 14, edges: 24 };
const HOW = 'Write a line as "- Intake -> Triage: label".';

/** A line joins names by arrows, and labels the last of those. A name alone has what is written in its box. */
export function graphOf(content: Content<unknown>): Graph {
  const nodes = new Map<string, Node>();
  const edges: Edge[] = [];
  const nodeOf = (name: Words): Node => {
    const key = nameKeyOf(plain(name));
    const node = nodes.get(key) ?? {
      name: name.filter(({ isMark }) => !isMark),
      detail: [],
      isDecision: /[?؟]$/.test(key),
    };
    node.name.push(...name.filter(({ isMark }) => isMark));
    nodes.set(key, node);
    return node;
  };
  const join = (edge: Edge) => {
    const twin = edges.find(
      ({ from, to, label }) => from === edge.from && to === edge.to && label.length * edge.label.length === 0,
    );
    if (!twin) edges.push(edge);
    else {
      twin.label = [...twin.label, ...edge.label];
      twin.isDashed ||= edge.isDashed;
      twin.isMutual ||= edge.isMutual;
    }
  };
  for (const entry of content.entries) {
    const { names, label } = lineOf(content, entry);
    const chain = names.map(({ spans }) => nodeOf(spans));
    if (chain.length === 1) chain[0]?.detail.push(label);
    for (const [at, after] of chain.entries()) {
      const [before, arrow = ""] = [chain[at - 1], names[at]?.sign];
      if (!before) continue;
      const [sign = ""] = ARROW.exec(arrow) ?? [];
      const [held, written] = [labelIn(arrow), at === chain.length - 1 ? label : []];
      const words = held ? [{ text: written.length > 0 ? `${held}: ` : held }, ...written] : written;
      const pointsBack = /^(?:<[^>]*|←)$/.test(sign);
      const [from, to] = pointsBack ? [after, before] : [before, after];
      const look = { isDashed: sign.includes("."), isMutual: !pointsBack && /[<↔⇄]/.test(sign) };
      join({ from, to, label: words, ...look });
    }
  }
  if (edges.length === 0) throw badComponent(content, "has no arrow", HOW);
  for (const [count, most, what] of [
    [nodes.size, MOST.nodes, "boxes"],
    [edges.length, MOST.edges, "arrows"],
  ] as const)
    if (count > most)
      throw badComponent(
        content,
        `has ${count} ${what}; it shows up to ${most}`,
        `Cut or merge ${count - most} of them.`,
      );
  return { nodes: [...nodes.values()], edges };
}

function lineOf(content: Content<unknown>, { head, text, icon, entries: [nested] }: Entry<unknown>) {
  const goesOn = plain(text).search(ARROW) === 0;
  const words = text.length === 0 ? head : [...head, { text: goesOn ? " " : ": " }, ...text];
  if (nested) throw badComponent(content, `has no place for ${quoted(nested.head)} below another line`, HOW);
  if (icon) throw badComponent(content, `has no place for the icon of ${quoted(words)}`, "Take the icons out.");
  const [{ spans: chain = [] } = {}, ...rest] = cutAt(words, COLON);
  const names = cutAt(chain, ARROWS);
  const label = rest.flatMap(({ sign, spans }, at) => (at === 0 ? spans : [{ text: `${sign} ` }, ...spans]));
  const isMermaid = names.some(({ spans }) => OTHER_MERMAID.test(plain(spans)));
  if (isMermaid || names.some(({ spans }) => !plain(spans)) || ARROW.test(plain(label)))
    throw badComponent(content, `has a line that it cannot read, ${quoted(words)}`, HOW);
  return { names, label };
}
