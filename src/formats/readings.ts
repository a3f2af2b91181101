import { parseMarkdown } from "../core/markdown/parse.ts";
import { spansOf } from "../core/markdown/spans.ts";
import { TRANSCRIBED_MARK, UNSAID } from "../core/stored-marks.ts";
import {
  type Block,
  type Content,
  type Division,
  type Grid,
  type GridCell,
  isDrawnChart,
  paragraphOf,
} from "./content/content.ts";
import { pagesIn } from "./content/places.ts";
import { textOfBlocks } from "./content/text.ts";
import { isNumber, missingFrom, tokensOf } from "./loss/tally.ts";

/** What a vision model transcribed, in Markdown, by the number of the page. A picture is page 1. */
export type Readings = Record<number, string>;

/** A scan becomes its transcription. Of a page with letters of its own, only the uncertain tables are replaced, and its charts explained. */
export function withReadings(content: Content, readings: Readings): Content {
  const refused: number[] = [];
  const charts = { taken: [] as number[], refused: [] as number[] };
  const divisions = content.divisions.map((division): Division => {
    const page = division.place.page ?? 1;
    const reading = readings[page];
    if (reading === undefined) return division;
    if (division.scanned) return { ...division, blocks: blocksOf(`${TRANSCRIBED_MARK}\n${unfenced(reading)}`) };
    const offered = blocksOf(unfenced(reading)).filter((block) => block.type === "grid");
    const blocks = division.blocks.flatMap((block): Block[] => {
      if (block.type !== "grid" || !block.doubt) return [block];
      const better = replacementsFor(block, offered, division);
      if (!better) refused.push(page);
      return better ? better.flatMap((grid) => [paragraphOf(TRANSCRIBED_MARK), grid]) : [block];
    });
    const last = blocks.findLastIndex(isDrawnChart);
    if (last < 0) return { ...division, blocks };
    const told = chartsIn(reading, division);
    charts[told ? "taken" : "refused"].push(page);
    return { ...division, blocks: blocks.toSpliced(last + 1, 0, ...(told ?? [])) };
  });
  const noteOn = (pages: number[], note: (where: string) => string) =>
    pages.length > 0 ? [note(pagesIn([...new Set(pages)]))] : [];
  return {
    ...content,
    divisions: divisions.map(continuing),
    notes: [
      ...content.notes,
      ...noteOn(
        refused,
        (where) =>
          `A vision model's reading of ${where} was not taken: its tables differ from the file's own numbers or words.`,
      ),
      ...noteOn(
        charts.taken,
        (where) => `A vision model read a chart on ${where}, and may have given a number the wrong label.`,
      ),
      ...noteOn(
        charts.refused,
        (where) =>
          `A vision model's reading of a chart on ${where} was not taken: it gave none, or a number that the page lacks.`,
      ),
    ],
  };
}

function unfenced(reading: string): string {
  return /^```\w*\n([\s\S]*)\n```$/.exec(reading)?.[1] ?? reading;
}

/** Tables become grids, and the rest stays as the model wrote it. */
function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  let at = 0;
  for (const node of parseMarkdown(markdown).children) {
    if (node.type !== "table") continue;
    const rows = node.children.map((row) =>
      row.children.map((cell): GridCell => {
        const inlines = spansOf(cell.children);
        return inlines.length > 0 ? { shown: [{ type: "paragraph", inlines }] } : null;
      }),
    );
    blocks.push(paragraphOf(markdown.slice(at, node.position?.start.offset).trim()), {
      type: "grid",
      rows,
      transcribed: true,
    });
    at = node.position?.end.offset ?? at;
  }
  return [...blocks, paragraphOf(markdown.slice(at).trim())].filter((block) => textOfBlocks([block]));
}

/** The model may move what a table holds from cell to cell. It may not lose any of it, nor bring a number that the page lacks. */
function replacementsFor(own: Grid, offered: Grid[], page: Division): Grid[] | null {
  const { repeatedRows } = own;
  const header = own.rows.slice(0, repeatedRows ?? 0);
  const body = standing([{ ...own, rows: own.rows.slice(header.length) }]);
  const known = new Set(tokensOf(standing([own])));
  const grids = offered.filter((grid) => {
    const tokens = [...tokensOf(standing([grid]))];
    return tokens.filter((token) => known.has(token)).length > tokens.length * 0.7;
  });
  const text = standing(grids);
  const said = new Set(tokensOf(text));
  const isLost = missingFrom(body, text).numbers.length > 0 || [...tokensOf(body)].some((token) => !said.has(token));
  // A heading over several columns is rightly written over each, with its year or date.
  const [tops, entries] = [
    grids.map((grid) => ({ ...grid, rows: grid.rows.slice(0, 1) })),
    grids.map((grid) => ({ ...grid, rows: grid.rows.slice(1) })),
  ];
  const shown = standing(page.blocks);
  const onPage = new Set(tokensOf(shown));
  const isAdded =
    missingFrom(standing(entries), shown).numbers.length > 0 ||
    [...tokensOf(standing(tops))].some((token) => isNumber(token) && !onPage.has(token));
  const [first, ...others] = grids;
  if (!first || isLost || isAdded || negativesIn(body) !== negativesIn(text)) return null;
  if (repeatedRows === undefined || first.rows[0]?.length !== own.rows[0]?.length) return grids;
  const headings = new Set(tokensOf(standing([{ ...own, rows: header }])));
  const isHeader = (row: GridCell[] = []) =>
    [...tokensOf(standing([{ ...first, rows: [row] }]))].every((token) => headings.has(token));
  return [
    { ...first, rows: [...header, ...first.rows.slice(isHeader(first.rows[0]) ? 1 : 0)], repeatedRows },
    ...others,
  ];
}

/** What the model says of a page's charts, unless it brings a number that the page lacks or has only as a tick. */
function chartsIn(reading: string, page: Division): Block[] | null {
  const lines = reading.match(/(?<=^\**)Chart:.*(?:\n[-*] .*)*/gm)?.map((line) => line.replaceAll("**", "")) ?? [];
  const [said, shown] = [lines.join("\n"), standing(page.blocks)];
  const [onPage, negatives] = [new Set(tokensOf(shown)), negativesIn(shown).split(" ")];
  const isAdded =
    [...tokensOf(said)].some((token) => isNumber(token) && !onPage.has(token)) ||
    [...tokensOf(negativesIn(said.replaceAll("(", " ")))].some((token) => !negatives.includes(token));
  return lines.length === 0 || isAdded ? null : [TRANSCRIBED_MARK, ...lines].map((line) => paragraphOf(line));
}

function standing(blocks: Block[]): string {
  return textOfBlocks(blocks).replace(UNSAID, " ");
}

function negativesIn(text: string): string {
  const negatives = text.match(/(?<![\p{L}\d])[-−–(]\p{Sc}?\d[\d.,]*/gu) ?? [];
  return [...tokensOf(negatives.join(" "))].filter(isNumber).sort().join(" ");
}

/** A scanned table goes on from the page before if it has the same header. */
function continuing(division: Division, index: number, all: Division[]): Division {
  const isGrid = (block: Block) => block.type === "grid";
  const [before, first] = [all[index - 1]?.blocks.findLast(isGrid), division.blocks.find(isGrid)];
  if (!division.scanned || !before || !first) return division;
  const [one, other] = [before, first].map((grid) => standing([{ ...grid, rows: grid.rows.slice(0, 1) }]));
  if (one !== other) return division;
  return {
    ...division,
    blocks: division.blocks.map((block) => (block === first ? { ...first, repeatedRows: 1 } : block)),
  };
}
