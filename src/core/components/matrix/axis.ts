import { cutAt } from "../../cut-spans.ts";
import { type Canvas, label, tallest } from "../../drawing/canvas.ts";
import { type Part, type Point, plain, type Words } from "../../drawing/drawing.ts";
import { snug } from "../../drawing/fit.ts";
import type { Box } from "../../geometry.ts";
import { badComponent, type Content } from "../component.ts";
import { ARROW, anyOf, COLON } from "../signs.ts";
import { quoted } from "../unplaced.ts";

/** `ends` are its low and its high end, if they are named. */
export type Axis = { name: Words; ends: Words[]; isUpright: boolean };

/** Those around an axis's ends. */
const BRACKETS = new RegExp(
  `\\((?=[^()]*(?:${ARROW.source})[^()]*\\)$)|(?<=\\([^()]*(?:${ARROW.source})[^()]*)\\)$`,
  "u",
);
export const AXIS_SIGNS = anyOf(ARROW, COLON, BRACKETS);

/** In ems, from the quadrants. */
const STANDOFF = { line: 0.55, words: 1.15 };
/** Of the whole width, the most that the upright axis's words take before they wrap. */
const MARGIN = 0.11;

/** "Effort", "Cheap -> Dear", "Effort: Low -> High" or "Effort (low -> high)". */
export function axisOf(content: Content<unknown>, setting: "x" | "y"): Axis | undefined {
  const written = content.settings[setting];
  if (!written) return undefined;
  const pieces = cutAt(written, AXIS_SIGNS).filter(({ sign }) => sign !== ")");
  const form = pieces
    .map(({ sign, spans }) => `${sign && (ARROW.test(sign) ? ">" : ":")}${plain(spans) && "w"}`)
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

/**
 * The room that an axis takes beside the quadrants, and its parts once those are placed. Its words stay level, which
 * suits every script.
 */
export function laidOut(canvas: Canvas, { name, ends, isUpright }: Axis): { depth: number; draw(field: Box): Part[] } {
  const { width, size, small } = canvas;
  const [low = [], high = []] = ends;
  const end = { size: name.length > 0 ? small : size, bold: name.length === 0, paint: "muted" } as const;
  const places = [
    {
      line: { words: name, size, bold: true },
      from: ends.length > 0 ? 1 / 3 : 0,
      share: ends.length > 0 ? 1 / 3 : 1,
      align: "centre",
      anchor: "middle",
    },
    { line: { words: low, ...end }, from: 0, share: 1 / 3, align: "start", anchor: "bottom" },
    { line: { words: high, ...end }, from: 2 / 3, share: 1 / 3, align: "end", anchor: "top" },
  ] as const;
  const depths = places.map(({ line, share }) =>
    isUpright
      ? snug(canvas, [line], width * MARGIN).width
      : tallest(canvas, [[line]], width * (1 - 2 * MARGIN) * share),
  );
  const [near, depth] = [size * STANDOFF.words, Math.max(...depths)];
  const draw = (field: Box): Part[] => {
    const at = (share: number, out: number): Point =>
      isUpright
        ? { x: field.x - out, y: field.height * (1 - share) }
        : { x: field.x + field.width * share, y: field.height + out };
    const labels = places.map(({ line, from, share, align, anchor }) =>
      isUpright
        ? label(
            { ...at(from + share, near + depth), width: depth, height: field.height * share },
            [{ ...line, align: "end" }],
            { anchor },
          )
        : label({ ...at(from, near), width: field.width * share, height: depth }, [{ ...line, align }], {
            anchor: "middle",
          }),
    );
    const points = [0, 1].map((share) => at(share, size * STANDOFF.line));
    return [{ type: "connector", points, stroke: { paint: "grey", width: 1 }, arrow: true }, ...labels];
  };
  return { depth: near + depth, draw };
}
