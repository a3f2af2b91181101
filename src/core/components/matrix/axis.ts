import { cutAt } from "../../cut-spans.ts";
import { type Canvas, label, tallest } from "../../drawing/canvas.ts";
import { type Line, type Part, type Point, plain, type Words } from "../../drawing/drawing.ts";
import { snug, sum } from "../../drawing/fit.ts";
import type { Box } from "../../geometry.ts";
import { badComponent, type Content } from "../component.ts";
import { ARROW, anyOf, COLON } from "../signs.ts";
import { quoted } from "../unplaced.ts";

/** `ends` are its lower and its upper half, if they are named. */
export type Axis = { name: Words; ends: Words[]; isUpright: boolean };

export const AXIS_SIGNS = anyOf(ARROW, COLON);

/** In ems: from the quadrants to the line and to the words, and the longest words that need not be turned. */
const STANDOFF = { line: 0.55, words: 0.95 };
const SHORT = 2.4;

/** "Effort", "Cheap -> Dear" or "Effort: Low -> High". */
export function axisOf(content: Content<unknown>, setting: "x" | "y"): Axis | undefined {
  const written = content.settings[setting];
  if (!written) return undefined;
  const pieces = cutAt(written, AXIS_SIGNS);
  const form = pieces
    .map(({ sign, spans }) => `${sign && (COLON.test(sign) ? ":" : ">")}${plain(spans) && "w"}`)
    .join("");
  const [texts, isUpright] = [pieces.map(({ spans }) => spans), setting === "y"];
  if (form === "w>w") return { name: [], ends: texts, isUpright };
  if (form === "w" || form === "w:w>w") return { name: texts[0] ?? [], ends: texts.slice(1), isUpright };
  throw badComponent(
    content,
    `has an axis that it cannot read, ${quoted(written)}`,
    `Write it as "${setting}: Effort: Low -> High".`,
  );
}

/** An axis of about this length: the room that it takes beside the quadrants, and its parts once they are placed. */
export function laidOut(
  canvas: Canvas,
  { name, ends, isUpright }: Axis,
  length: number,
): { depth: number; draw(field: Box): Part[] } {
  const { size, small } = canvas;
  const bands = [
    ends.map((words): Line[] => [{ words, size: small, align: "centre", paint: "muted", bold: name.length === 0 }]),
    [[{ words: name, size, bold: true, align: "centre" }] satisfies Line[]],
  ].map((texts) => {
    const widest = Math.max(0, ...texts.map((lines) => snug(canvas, lines).width));
    const turned = isUpright && widest > size * SHORT;
    return { texts, turned, depth: isUpright && !turned ? widest : tallest(canvas, texts, length / texts.length) };
  });
  const depthBefore = (band: number) => size * STANDOFF.words + sum(bands.slice(0, band).map(({ depth }) => depth));
  const draw = (field: Box): Part[] => {
    const at = (share: number, out: number): Point =>
      isUpright
        ? { x: field.x - out, y: field.height * (1 - share) }
        : { x: field.x + field.width * share, y: field.height + out };
    const labels = bands.map(({ texts, turned, depth }, band) =>
      texts.map((lines, index) => {
        const [from, to, near] = [index / texts.length, (index + 1) / texts.length, depthBefore(band)];
        const box = isUpright
          ? { ...at(to, near + depth), width: depth, height: field.height / texts.length }
          : { ...at(from, near), width: field.width / texts.length, height: depth };
        return label(box, lines, { turned, anchor: "middle" });
      }),
    );
    const points = [0, 1].map((share) => at(share, size * STANDOFF.line));
    return [
      { type: "connector", points, stroke: { paint: "grey", width: 1.25 }, arrow: true },
      ...labels.toReversed().flat(),
    ];
  };
  return { depth: depthBefore(bands.length), draw };
}
