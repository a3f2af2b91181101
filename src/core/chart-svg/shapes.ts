import { colourOf, inkOf, type Palette, QUIET } from "../chart-plan/paint.ts";
import { GREYS, type Ink, LEADING, type Patch, type Rule, type Text, type Tone } from "../chart-plan/plan.ts";
import { hexOf } from "../colour.ts";
import { isMostlyRightToLeft, withSignsInPlace } from "../direction.ts";

type Attributes = Record<string, string | number>;

export function shape(name: string, attributes: Attributes, inner = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${inner}</${name}>`;
}

/** Greys are the page's own colour of text, so that they suit a dark page too. */
export function paint(part: "fill" | "stroke", tone: Tone, palette: Palette): Attributes {
  if ("grey" in tone) return { [part]: "currentColor", [`${part}-opacity`]: String(tone.grey) };
  const colour = colourOf(tone, palette);
  return { [part]: `#${hexOf(colour)}`, ...(colour.alpha < 1 && { [`${part}-opacity`]: colour.alpha.toFixed(2) }) };
}

function inked(ink: Ink, palette: Palette): Attributes {
  if (ink === "plain") return {};
  if (ink === "quiet") return { opacity: String(QUIET) };
  if ("on" in ink) return "grey" in ink.on || ink.on.faded ? {} : { fill: `#${hexOf(inkOf(ink, palette))}` };
  if ("grey" in ink.like) return inked("quiet", palette);
  return { fill: `color-mix(in srgb, #${hexOf(colourOf(ink.like, palette))} 72%, currentColor)` };
}

export function textShape({ lines, box, align, ink, bold, turn }: Text, size: number, palette: Palette): string {
  const x = box.x + box.width * { start: 0, middle: 0.5, end: 1 }[align];
  const fromTheRight = isMostlyRightToLeft(lines.join(" "));
  const look = {
    // An anchor follows the direction, and `align` does not.
    "text-anchor": fromTheRight ? { start: "end", middle: "middle", end: "start" }[align] : align,
    ...(fromTheRight && { direction: "rtl" }),
    ...inked(ink, palette),
    ...(bold && { "font-weight": 700 }),
    ...(turn && { transform: `rotate(${-turn} ${round(x)} ${round(box.y + box.height / 2)})` }),
  };
  return lines
    .map((line, row) =>
      shape("text", { x, y: box.y + size * (row * LEADING + 0.95), ...look }, escaped(withSignsInPlace(line))),
    )
    .join("");
}

export function ruleShape({ from, to, tone, dashed }: Rule, palette: Palette): string {
  const dashes = dashed && { "stroke-dasharray": "4 3", "stroke-width": 1 };
  return shape("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...paint("stroke", tone, palette), ...dashes });
}

export function patchShape(patch: Patch, palette: Palette): string {
  const { box } = patch;
  if (patch.kind === "shade") {
    // Grey bars let what is behind them through, so each has a hole.
    const outlines = [box, ...patch.behind].map(
      ({ x, y, width, height }) => `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${-round(width)}z`,
    );
    const fill = paint("fill", { grey: GREYS.shade }, palette);
    return shape("path", { d: outlines.join(""), "fill-rule": "evenodd", ...fill });
  }
  const [half, swing] = [round(box.width / 2), round(box.height / 4)];
  const wave = (way: number) => `q${(way * half) / 2} ${-way * swing * 2} ${way * half} 0t${way * half} 0`;
  return shape("path", {
    d: `M${round(box.x)} ${round(box.y + swing)}${wave(1)}v${swing * 2}${wave(-1)}z`,
    fill: "Canvas",
  });
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
