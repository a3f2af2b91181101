import { plural, truncate } from "../../../../core/words.ts";
import type { Outcomes } from "../../../../formats/calc/outcome.ts";
import { attribute, descendants } from "../../../../formats/ooxml/xml.ts";
import { folded } from "../../addresses/quotations.ts";
import {
  type Area,
  addressOf,
  areaAt,
  cellName,
  cornerOf,
  covers,
  lineName,
  linesArea,
  type Point,
  parseArea,
  rangeName,
  sizeOf,
} from "../../addresses/sheets/areas.ts";
import { valueOfOutcome } from "../../addresses/sheets/results.ts";
import { type Cell, cellsIn, isFilled } from "../../addresses/sheets/sheet-data.ts";
import type { Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import type { Piece } from "../../editor.ts";
import { labelOf } from "./effects.ts";

const MOST_READ = { rows: 200, characters: 20_000 };
const MOST_FOUND = 200;

/** Cells as the agent reads them: each formula with its result, recomputed where a change has reached it. */
export class Listing {
  readonly workbook: Workbook;
  readonly #results: Outcomes;

  constructor(workbook: Workbook, results: Outcomes) {
    this.workbook = workbook;
    this.#results = results;
  }

  /** Stops at a fixed length, and then gives the address of the rest. */
  read(sheet: Sheet, area: Area): Piece[] {
    if (sizeOf(area) === 1) return [this.#cellPiece(sheet, cornerOf(area)), ...this.#beside(sheet, area)];
    const used = this.workbook.worksheet(sheet).used(area);
    const pieces: Piece[] = [];
    let length = 0;
    if (!used)
      return [{ address: addressOf(sheet.name, area), what: "empty cells", text: "" }, ...this.#beside(sheet, area)];
    let row = used.rows[0];
    for (; row <= used.rows[1] && pieces.length < MOST_READ.rows && length < MOST_READ.characters; row++) {
      const piece = this.row(sheet, row, area);
      if (piece.text) pieces.push(piece);
      length += piece.text.length;
    }
    const rest = addressOf(sheet.name, { ...used, rows: [row, used.rows[1]] });
    const more =
      row > used.rows[1]
        ? []
        : [
            {
              address: rest,
              what: "not shown",
              text: `${plural(used.rows[1] - row + 1, "more row")}. Read them by this address.`,
            },
          ];
    return [
      ...pieces,
      ...this.#beside(sheet, { ...area, rows: [area.rows[0], more.length > 0 ? row - 1 : area.rows[1]] }),
      ...more,
    ];
  }

  row(sheet: Sheet, row: number, within = linesArea("rows", [row, row]), longest = 300): Piece {
    const { rows } = this.workbook.worksheet(sheet);
    const cells = [...cellsIn(rows, { ...within, rows: [row, row] })].flatMap(([cell, at]) => {
      const text = this.#textOf(sheet, cell, at);
      return text ? `${lineName("columns", at.columns)}: ${truncate(text, longest)}` : [];
    });
    const what = /^(1|true)$/.test(rows[row]?.attributes.hidden ?? "") ? "hidden row" : "row";
    return { address: `${sheet.name}!${row + 1}`, what, text: cells.join(" | ") };
  }

  /** Looks in what cells show, in the numbers that they store, and in their formulas. */
  find(words: string): Piece[] {
    const plain = (text: string) => folded(text).toLowerCase();
    const wanted = plain(words).trim();
    const pieces: Piece[] = [];
    let count = 0;
    for (const [sheet, { rows }] of this.workbook.worksheets())
      for (const [cell, at] of cellsIn(rows)) {
        const isFound =
          isFilled(cell) &&
          (plain(this.#textOf(sheet, cell, at)).includes(wanted) || (!cell.type && cell.stored === wanted));
        if (isFound && ++count <= MOST_FOUND) pieces.push(this.#cellPiece(sheet, at));
      }
    if (count <= MOST_FOUND) return pieces;
    return [
      ...pieces,
      {
        address: "",
        what: "not shown",
        text: `${plural(count - MOST_FOUND, "more cell")}. Look for more exact words.`,
      },
    ];
  }

  #cellPiece(sheet: Sheet, at: Point): Piece {
    const worksheet = this.workbook.worksheet(sheet);
    const cell = worksheet.cellAt(at) ?? {};
    const code = this.workbook.styleOf(worksheet.styleAt(at))?.code ?? "General";
    const labels = (["rows", "columns"] as const).map((axis) => labelOf(this.workbook, sheet, at, axis));
    const facts = [...labels, code === "General" ? "" : `format ${code}`].filter(Boolean).join(", ");
    return {
      address: addressOf(sheet.name, areaAt(at)),
      what: facts ? `cell (${facts})` : "cell",
      text: this.#textOf(sheet, cell, at),
    };
  }

  #textOf(sheet: Sheet, cell: Cell, at: Point): string {
    const { workbook } = this;
    const outcome = this.#results.size > 0 ? this.#results.get(`${sheet.name}!${cellName(at)}`) : undefined;
    const value = outcome ? valueOfOutcome(outcome) : workbook.valueOf(cell);
    const shown = workbook.shown(value, cell.style);
    if (cell.formula) return `${workbook.contentOf(cell)} → ${value === null ? "(not computed)" : shown}`;
    if (typeof value === "string") return /^[-+=]?[\d.,]+$|^=/.test(value) ? `${shown} (text)` : shown;
    const display = typeof value === "number" ? workbook.styleOf(cell.style)?.format?.(value) : undefined;
    // A format may round, or show thousands, and a new value must be in the unit of the stored one.
    const isScaled = display?.scale !== undefined && display.scale !== 1 && display.unit !== "%";
    return display && (display.exact !== display.shown || isScaled) ? `${shown} (${value})` : shown;
  }

  #beside(sheet: Sheet, area: Area): Piece[] {
    const { workbook } = this;
    const comments = workbook
      .related(sheet.part, "comments")
      .flatMap((part) => descendants(workbook.xml(part), "comment"));
    const merges = workbook
      .worksheet(sheet)
      .merges()
      .filter((merge) => covers(area, areaAt(cornerOf(merge))));
    return [
      ...comments.flatMap((comment) => {
        const at = parseArea(attribute(comment, "ref") ?? "");
        const text = descendants(comment, "t")
          .map((run) => run.textContent)
          .join("");
        return at && covers(area, at) ? { address: addressOf(sheet.name, at), what: "comment", text } : [];
      }),
      ...(merges.length > 0
        ? [{ address: sheet.name, what: "merged cells", text: merges.map(rangeName).join(" ") }]
        : []),
    ];
  }
}
