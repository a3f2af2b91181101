import type { Package } from "../../../../formats/ooxml/package.ts";
import { type Element, markupOf } from "../../../../formats/ooxml/xml.ts";
import { type Layout, UNCHANGED } from "../../addresses/sheets/layout.ts";
import type { Histories } from "../../addresses/sheets/reach.ts";
import type { Formula } from "../../addresses/sheets/sheet-data.ts";
import { type Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import type { Worksheet } from "../../addresses/sheets/worksheet.ts";
import { sheetMarkup } from "./sheet-markup.ts";

/** What the changes so far did to one sheet. */
export type SheetState = {
  /** Its place in the original, or the id of the change that added it. */
  id: string;
  originalName?: string;
  /** It began empty, and not as a sheet of the original or a copy of one. */
  isBlank?: boolean;
  layout: Layout;
  /** The ids of the cells that were set or cleared. */
  written: Set<string>;
  /** Shared formulas that no longer hold for all their cells, by their number. */
  split: Set<string | undefined>;
  hasChangedCells: boolean;
  /** The changes that took something out of later ones' way here. A copy of the sheet needs them all. */
  enablers: Set<string>;
};

/** A formula that a change took away, and that comes back if the change is dropped. */
export type FormerFormula = { by: string; sheet: Sheet | undefined; text: string };

/** A workbook under change. Its trees are changed in place, and only the parts that then differ are written. */
export class EditedWorkbook extends Workbook {
  readonly states = new Map<Sheet, SheetState>();
  readonly formerFormulas: FormerFormula[] = [];
  readonly notes = new Set<string>();
  /** The change that is being made. */
  change = { id: "", needs: new Set<string>() };
  isReordered = false;
  /** A formula has left the cell where the file had it. */
  hasMovedFormulas = false;
  readonly #trees = new Map<string, { root: Element; saved: string }>();
  readonly #savedSheets = new Map<Sheet, string>();
  readonly #enablers = new Map<string, string[]>();

  constructor(original: Package) {
    super(original.copy());
    this.xml(this.main);
    for (const [index, sheet] of this.sheets.entries()) this.states.set(sheet, newState(String(index), sheet.name));
  }

  override xml(part: string): Element {
    const tree = this.#trees.get(part) ?? { root: this.file.xml(part), saved: markupOf(this.file.xml(part)).source };
    this.#trees.set(part, tree);
    return tree.root;
  }

  override worksheet(sheet: Sheet): Worksheet {
    const worksheet = super.worksheet(sheet);
    if (!this.#savedSheets.has(sheet)) this.#savedSheets.set(sheet, markupOf(worksheet.root).source);
    return worksheet;
  }

  /** Changes a part that need not be well formed. */
  rewrite(part: string, change: (text: string) => string): void {
    const text = this.text(part);
    const changed = change(text);
    if (changed === text) return;
    this.file.write(part, new TextEncoder().encode(changed.replace(/^(<\?xml[^>]*)utf-16/i, "$1UTF-8")));
  }

  deletePart(part: string): void {
    this.file.delete(part);
    this.#trees.delete(part);
  }

  stateOf(sheet: Sheet): SheetState {
    const state = this.states.get(sheet) ?? newState(this.change.id);
    this.states.set(sheet, state);
    return state;
  }

  /** Call it before a formula is changed, moved or taken away. */
  release(sheet: Sheet, formula: Formula): void {
    const state = this.stateOf(sheet);
    if (formula.attributes.t === "shared") state.split.add(formula.attributes.si);
    formula.written = undefined;
    state.hasChangedCells = true;
  }

  retire(sheet: Sheet | undefined, text: string): void {
    this.formerFormulas.push({ by: this.change.id, sheet, text });
    if (sheet) this.stateOf(sheet).enablers.add(this.change.id);
  }

  need(...ids: string[]): void {
    for (const id of ids) if (id.startsWith("c") && id !== this.change.id) this.change.needs.add(id);
  }

  /** Records that this change may make a later one possible, as by freeing a sheet's name. */
  enable(subject: string, on?: Sheet): void {
    if (on) this.stateOf(on).enablers.add(this.change.id);
    const key = subject.toLowerCase();
    this.#enablers.set(key, [...(this.#enablers.get(key) ?? []), this.change.id]);
  }

  /** This change needs those that called `enable` on the subject. */
  relyOn(subject: string): void {
    this.need(...(this.#enablers.get(subject.toLowerCase()) ?? []));
  }

  histories(): Histories {
    const sheets = this.sheets.map((sheet) => {
      const { layout, written, originalName } = this.stateOf(sheet);
      return [sheet.name, { layout, written, isRenamed: originalName !== sheet.name }] as const;
    });
    return { sheets: new Map(sheets), isReordered: this.isReordered };
  }

  /** Writes what has changed into the package. */
  flush(): void {
    for (const [part, tree] of this.#trees) {
      const markup = markupOf(tree.root);
      if (markup.source !== tree.saved) this.file.write(part, markup);
      tree.saved = markup.source;
    }
    for (const [sheet, saved] of this.#savedSheets) {
      if (!sheet.part || !this.sheets.includes(sheet)) continue;
      const [state, worksheet] = [this.stateOf(sheet), this.worksheet(sheet)];
      if (!state.hasChangedCells && markupOf(worksheet.root).source === saved) continue;
      this.file.write(sheet.part, sheetMarkup(worksheet, state.split));
      this.#savedSheets.set(sheet, markupOf(worksheet.root).source);
      state.hasChangedCells = false;
    }
  }
}

function newState(id: string, originalName?: string): SheetState {
  return {
    id,
    originalName,
    layout: UNCHANGED,
    written: new Set(),
    split: new Set(),
    hasChangedCells: false,
    enablers: new Set(),
  };
}
