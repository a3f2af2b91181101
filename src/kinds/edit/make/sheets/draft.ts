import type { Package } from "../../../../formats/ooxml/package.ts";
import { type Area, isSameName, linesArea, parseAddress, unquoted, whole } from "../../addresses/sheets/areas.ts";
import { bookOf } from "../../addresses/sheets/book.ts";
import { Reach } from "../../addresses/sheets/reach.ts";
import { resultsOf } from "../../addresses/sheets/results.ts";
import { type Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import type { Draft, Piece, Saved } from "../../editor.ts";
import type { Effect } from "../../spec/changes.ts";
import { EditedWorkbook } from "./edited-workbook.ts";
import type { Told } from "./effects.ts";
import { eraseLostStrings } from "./erase-strings.ts";
import { deleteLines, insertLines } from "./lines.ts";
import { Listing } from "./listing.ts";
import type { Operation } from "./operations.ts";
import { sheetOutline, workbookOutline } from "./outline.ts";
import { refuseLockedStructure } from "./protection.ts";
import { refresh } from "./refresh.ts";
import { findSheet, Sight } from "./sight.ts";
import { addSheet, copySheet, moveSheet, removeSheet, renameSheet } from "./tabs.ts";
import { clearCells, setFormula, setValues } from "./write.ts";

export class SheetsDraft implements Draft<Operation> {
  readonly #workbook: EditedWorkbook;
  readonly #original: Package;
  #listing: Promise<Listing> | undefined;

  constructor(original: Package) {
    this.#workbook = new EditedWorkbook(original);
    this.#original = original;
  }

  async outline(under?: string): Promise<Piece[]> {
    const listing = await this.#listed();
    return under ? sheetOutline(listing, ...this.#placeOf(under)) : workbookOutline(listing);
  }

  async read(address: string): Promise<Piece[]> {
    return (await this.#listed()).read(...this.#placeOf(address));
  }

  async find(words: string): Promise<Piece[]> {
    return (await this.#listed()).find(words);
  }

  apply(id: string, operation: Operation, seen?: Effect["seen"]): Effect {
    const workbook = this.#workbook;
    const sight = new Sight(workbook, seen);
    workbook.change = { id, needs: new Set() };
    this.#listing = undefined;
    const told = make(workbook, sight, operation);
    return { ...told, seen: sight.seen, needs: [...workbook.change.needs] };
  }

  async save(): Promise<Saved> {
    const workbook = this.#workbook;
    const recomputed = await this.#recomputed();
    const notes = [...workbook.notes, ...(recomputed ? refresh(workbook, recomputed.reach, recomputed.results) : [])];
    if (recomputed) eraseLostStrings(workbook, new Workbook(this.#original));
    workbook.flush();
    return { bytes: workbook.file.toBytes(), notes };
  }

  async #recomputed() {
    if (!this.#workbook.change.id) return undefined;
    const book = bookOf(this.#workbook);
    const reach = new Reach(book, this.#workbook.histories());
    return { reach, results: await resultsOf(book, reach) };
  }

  #listed(): Promise<Listing> {
    this.#listing ??= this.#recomputed().then(
      (recomputed) => new Listing(this.#workbook, recomputed?.results ?? new Map()),
    );
    return this.#listing;
  }

  /** A sheet, a table or a name stands for its cells. */
  #placeOf(address: string): [Sheet, Area] {
    const workbook = this.#workbook;
    const name = unquoted(address.trim());
    const all = linesArea("rows", whole("rows"));
    const sheet = workbook.sheetNamed(name);
    if (sheet) return [sheet, all];
    for (const holder of workbook.sheets) {
      const table = workbook.tablesOn(holder).find((one) => isSameName(one.name, name));
      if (table) return [holder, table.area];
    }
    const defined = workbook.definedNames().find((one) => isSameName(one.name, name));
    const parsed = parseAddress(defined?.element.textContent ?? address);
    return [findSheet(workbook, parsed?.sheet ?? name), parsed?.area ?? all];
  }
}

function make(workbook: EditedWorkbook, sight: Sight, operation: Operation): Told {
  if (operation.op.endsWith("_sheet")) refuseLockedStructure(workbook);
  switch (operation.op) {
    case "set":
      return setValues(workbook, sight, operation);
    case "formula":
      return setFormula(workbook, sight, operation);
    case "clear":
      return clearCells(workbook, sight, operation);
    case "insert":
      return insertLines(workbook, sight, operation);
    case "delete":
      return deleteLines(workbook, sight, operation);
    case "add_sheet":
      return addSheet(workbook, sight, operation);
    case "copy_sheet":
      return copySheet(workbook, sight, operation);
    case "rename_sheet":
      return renameSheet(workbook, sight, operation);
    case "move_sheet":
      return moveSheet(workbook, sight, operation);
    case "remove_sheet":
      return removeSheet(workbook, sight, operation);
  }
}
