import type { Block, Language, Line, SlideOutline } from "../outline.ts";
import { isPanel } from "./arrange.ts";
import { type Composer, compose } from "./compose.ts";
import type { Composed } from "./look.ts";

const CONTINUED: Record<Language, string> = {
  "en-US": " (continued)",
  "zh-CN": "（续）",
  "ja-JP": "（続き）",
  "ko-KR": " (계속)",
  "he-IL": " (המשך)",
  "ar-SA": " (تابع)",
  "fa-IR": " (ادامه)",
  "ur-PK": " (جاری)",
};
const MOST_PARTS = 12;

/** Composes every slide. One that is too full continues on further slides, while the deck stays within `most`. */
export function paginate(composer: Composer, most: number): Composed[] {
  const { slides } = composer.outline;
  let spare = most - slides.length;
  const pagesOf = (slide: SlideOutline): Composed[] => {
    const whole = compose(slide, composer);
    // A panel says nothing without the exhibit beside it.
    if (!whole.tooLong.includes("body") || slide.blocks.some(isPanel)) return [whole];
    const narrower = byColumns(slide, composer);
    if (narrower.length > 1 && narrower.length <= spare + 1) {
      spare -= narrower.length - 1;
      return narrower.flatMap(pagesOf);
    }
    const units = slide.blocks.flatMap(unitsOf);
    for (let count = 2; count <= Math.min(spare + 1, units.length, MOST_PARTS); count++) {
      const parts = composeAll(divided(slide, units, count, composer), composer);
      if (!parts) continue;
      spare -= count - 1;
      return parts;
    }
    return [whole];
  };
  return slides.flatMap(pagesOf);
}

/** A slide for each part of its first table that is too wide, or else nothing. */
function byColumns(slide: SlideOutline, composer: Composer): SlideOutline[] {
  for (const [at, block] of slide.blocks.entries()) {
    if (block.type !== "table") continue;
    const parts = compose({ ...slide, blocks: [block] }, composer).items.filter((item) => item.type === "table");
    if (parts.length < 2) continue;
    return parts.map(({ columns }, part) => {
      const rows = block.rows.map((row) => columns.map((column) => row[column] ?? []));
      const table = { ...block, rows, align: columns.map((column) => block.align[column] ?? "left") };
      const before = part === 0 ? slide.blocks.slice(0, at) : [];
      const after = part === parts.length - 1 ? slide.blocks.slice(at + 1) : [];
      return partOf(slide, part, [...before, table, ...after], composer);
    });
  }
  return [];
}

function partOf(slide: SlideOutline, part: number, blocks: Block[], { outline }: Composer): SlideOutline {
  if (part === 0) return { ...slide, blocks };
  const continued = CONTINUED[outline.language];
  const title = slide.title.at(-1)?.text === continued ? slide.title : [...slide.title, { text: continued }];
  return { ...slide, title, notes: "", blocks };
}

/** Null as soon as one part is empty or still too full. */
function composeAll(parts: SlideOutline[], composer: Composer): Composed[] | null {
  const composed: Composed[] = [];
  for (const part of parts) {
    const slide = compose(part, composer);
    if (part.blocks.length === 0 || slide.tooLong.includes("body")) return null;
    composed.push(slide);
  }
  return composed;
}

/** A piece that stays together, and the block that it is from. */
type Unit = { from: Block; piece: Block };

function unitsOf(from: Block): Unit[] {
  if (from.type === "table" && from.rows.length > 1) {
    return from.rows.slice(1).map((row) => ({ from, piece: { ...from, rows: [...from.rows.slice(0, 1), row] } }));
  }
  if (from.type === "columns") return from.columns.map((column) => ({ from, piece: { ...from, columns: [column] } }));
  if (from.type !== "text") return [{ from, piece: from }];
  const points: Line[][] = [];
  let counted = 0;
  for (const line of from.lines) {
    const last = points.at(-1);
    if (last && line.level > 0) last.push(line);
    else {
      // A numbered list goes on counting on the next slide.
      points.push([typeof line.marker === "number" ? { ...line, marker: line.marker + counted } : line]);
      counted = typeof line.marker === "number" ? counted + 1 : 0;
    }
  }
  return points.map((lines) => ({ from, piece: { type: "text", lines } }));
}

function divided(slide: SlideOutline, units: Unit[], count: number, composer: Composer): SlideOutline[] {
  // Parts are evened out by how much they hold, for which the length of their description is a fair guide.
  let total = 0;
  const middles = units.map(({ piece }) => {
    const weight = JSON.stringify(piece).length;
    total += weight;
    return total - weight / 2;
  });
  const boundary = (part: number) => {
    const even = middles.filter((middle) => middle <= (total * part) / count).length;
    return Math.min(Math.max(even, part), units.length - count + part);
  };
  return Array.from({ length: count }, (_, part) =>
    partOf(slide, part, rejoined(units.slice(boundary(part), boundary(part + 1))), composer),
  );
}

function rejoined(units: Unit[]): Block[] {
  const blocks = new Map<Block, Block>();
  for (const { from, piece } of units) {
    const earlier = blocks.get(from);
    blocks.set(from, earlier ? joined(earlier, piece) : piece);
  }
  return [...blocks.values()];
}

function joined(a: Block, b: Block): Block {
  if (a.type === "table" && b.type === "table") return { ...a, rows: [...a.rows, ...b.rows.slice(1)] };
  if (a.type === "columns" && b.type === "columns") return { ...a, columns: [...a.columns, ...b.columns] };
  if (a.type !== "text" || b.type !== "text") return a;
  // Every item of one list carries the number that the list starts from.
  const start = a.lines.findLast(({ level }) => level === 0)?.marker;
  const continues = ({ level, marker }: Line) => level === 0 && typeof marker === "number" && typeof start === "number";
  return {
    ...a,
    lines: [...a.lines, ...b.lines.map((line) => (continues(line) ? { ...line, marker: start ?? null } : line))],
  };
}
