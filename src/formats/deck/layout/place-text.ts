import { type Box, columnsOf, inset } from "../../../core/geometry.ts";
import type { BlockOf, Span } from "../outline.ts";
import { accentInk, type Item, type Look, type Placed } from "./look.ts";
import { bodyParagraphs, extentOf, paragraphOf, plainAt, sizesBetween } from "./paragraphs.ts";

/** The space between points, in ems, from airy to tight. */
const AIR = [1.3, 0.95, 0.65, 0.4];
const LEAST_AIR = 0.2;

export function placeText({ lines }: BlockOf<"text">, box: Box, look: Look): Placed {
  // Wide gaps suit a slide of one list, and would scatter a narrow column.
  const airs = look.design.textSize ? [LEAST_AIR] : AIR.slice(box.width > look.design.page.width / 2 ? 0 : 2);
  const tries = airs.map((air) => {
    const paragraphs = bodyParagraphs(lines, look, air);
    return { paragraphs, ...extentOf(paragraphs, box.width, look.fonts) };
  });
  const { paragraphs, height, breaksWord } = tries.reduce((best, next) =>
    best.height <= box.height * 0.8 ? best : next,
  );
  const item: Item = {
    type: "text",
    name: "Content",
    box: { ...box, height: Math.min(height, box.height) },
    paragraphs,
    flows: true,
  };
  // An address may be longer than any line, and has to break somewhere.
  const mayBreak = lines.some(({ spans }) => spans.some(({ text }) => /[!-~]{30}/.test(text)));
  return { items: [item], height, fits: height <= box.height && (mayBreak || !breaksWord) };
}

/** Big numbers: a card for each, all with figures of one size. */
export function placeFigures({ figures }: BlockOf<"figures">, box: Box, look: Look): Placed {
  const { unit } = look.design;
  const alone = figures.length === 1;
  const columns = columnsOf(
    box,
    figures.map(() => 1),
    look.gap,
  );
  const padding = Math.round(look.size * (alone ? 1.8 : figures.length > 3 ? 0.8 : 1.1));
  const width = (columns[0]?.width ?? 0) - 2 * padding;
  const big = (figure: string, size: number) =>
    paragraphOf(
      [{ text: figure }],
      plainAt(look, 1, { size, bold: true, colour: accentInk(look), typeface: look.heading }),
    );
  const isOneLine = (size: number) =>
    figures.every(({ figure }) => extentOf([big(figure, size)], width, look.fonts).lines === 1);
  const size = sizesBetween(Math.round(look.size * (alone ? 5 : 2.9)), look.size).find(isOneLine) ?? look.size;
  const captionStyle = plainAt(look, alone ? 1.1 : 0.86, { spaceBefore: 6 * unit });
  const cards = figures.map(({ figure, caption }) => [big(figure, size), paragraphOf(caption, captionStyle)]);
  const extents = cards.map((paragraphs) => extentOf(paragraphs, width, look.fonts));
  const height = Math.max(...extents.map((extent) => extent.height)) + 2 * padding;
  const card = { fill: look.tint, padding };
  const items = columns.flatMap((column, index): Item[] => [
    {
      type: "text",
      name: "Big number",
      box: inset({ ...column, height }, padding),
      paragraphs: cards[index] ?? [],
      card,
    },
    { type: "rule", box: { ...column, height: 3 * unit }, fill: look.accent },
  ]);
  return { items, height, fits: height <= box.height && !extents.some(({ breaksWord }) => breaksWord) };
}

export function placeQuote({ words, speaker }: BlockOf<"quote">, box: Box, look: Look): Placed {
  const { unit } = look.design;
  const roomy = box.width > look.design.page.width * 0.6;
  const indent = (roomy ? 36 : 18) * unit;
  const room = { ...box, x: box.x + indent, width: box.width * (roomy ? 0.92 : 1) - indent };
  const credit = plainAt(look, 0.85, { colour: look.muted, spaceBefore: look.size });
  const paragraphs = [
    paragraphOf(quoted(words), plainAt(look, roomy ? 1.45 : 1.1, { typeface: look.heading, lineSpacing: 1.05 })),
    ...(speaker.length > 0 ? [paragraphOf([{ text: "— " }, ...speaker], credit)] : []),
  ];
  const { height } = extentOf(paragraphs, room.width, look.fonts);
  const items: Item[] = [
    { type: "text", name: "Quotation", box: { ...room, height }, paragraphs, anchor: "ctr", flows: true },
    { type: "rule", box: { ...box, width: 4 * unit, height }, fill: look.accent },
  ];
  return { items, height, fits: height <= box.height };
}

function quoted(words: Span[]): Span[] {
  if (/^["“„«「『]/.test(words[0]?.text ?? "")) return words;
  const end = words.findLastIndex(({ isMark }) => !isMark) + 1;
  const [open = "", close = ""] = words.some(({ text }) => /[\u3041-\u30fa]/.test(text)) ? "「」" : "“”";
  return [{ text: open }, ...words.slice(0, end), { text: close }, ...words.slice(end)];
}
