export const WIDTH = 640;
export const FONT_SIZE = 12;

/** Distinct in hue and in lightness, and visible on white and on a dark page. */
export const CHART_COLOURS = ["2F6DB5", "E39B2D", "2A9D8F", "C8553D", "7A68AE", "8795A5", "94B447", "C76B9B"];

export function colourOf(index: number): string {
  return `#${CHART_COLOURS[index % CHART_COLOURS.length]}`;
}

type Attributes = Record<string, string | number>;

export function shape(name: string, attributes: Attributes, inner = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${inner}</${name}>`;
}

export function label(text: string, x: number, y: number, anchor = "middle", more: Attributes = {}): string {
  return shape("text", { x, y, "text-anchor": anchor, ...more }, escaped(text));
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** An estimate, since no font is at hand: Chinese and Japanese characters are square, and others about half as wide. */
export function widthOf(text: string): number {
  return [...text].reduce((sum, character) => sum + (character >= "\u2e80" ? 1 : 0.57), 0) * FONT_SIZE;
}

/** At most `most` lines within `width`. The last ends in an ellipsis if the text does not fit. */
export function wrap(text: string, width: number, most: number): string[] {
  const lines = [""];
  for (const word of text.match(/[\u2e80-\u{10ffff}]|[^\s\u2e80-\u{10ffff}]+\s*|\s+/gu) ?? []) {
    const line = lines.pop() ?? "";
    const breaks = line !== "" && lines.length + 1 < most && widthOf((line + word).trim()) > width;
    lines.push(...(breaks ? [line, word] : [line + word]));
  }
  return lines.map((line) => {
    const characters = [...line.trim()].slice(0, 200);
    if (widthOf(characters.join("")) <= width) return characters.join("");
    while (characters.length > 1 && widthOf(`${characters.join("")}…`) > width) characters.pop();
    return `${characters.join("").trim()}…`;
  });
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
