import type { RootContent, Table } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { SKIP, visit } from "unist-util-visit";
import { columnsOf } from "../../core/markdown/table-columns.ts";
import { sum } from "../../core/sum.ts";
import { columnGroups, sharedWidths } from "../column-fit.ts";
import type { Fonts } from "../pptx/fonts.ts";
import { needsOf } from "./cell-widths.ts";
import { isSourceLine } from "./notes.ts";

/**
 * A format's way with tables. Lengths are in points, and `upright` and `sideways` are the widths of its pages' text.
 * Without `sideways`, no page is turned.
 */
export type Setting = { fonts: Fonts; family: string; size: number; upright: number; sideways?: number };

/** `parts` are the tables that it is set as: one, unless no page is wide enough. */
export type TableLayout = {
  /** As it is to be set. */
  table: Table;
  size: number;
  /** At each side of a cell. */
  padding: number;
  /** Before the text of a column that is set off. */
  indent: number;
  sideways: boolean;
  parts: { columns: number[]; widths: number[] }[];
};

const SMALLEST_TYPE = 8;
/** In ems. */
const SPACING = { usual: { padding: 0.6, indent: 2 }, tight: { padding: 0.35, indent: 0.5 } };
/** As in "Revenue (EUR thousand)". */
const UNIT_IN_BRACKETS = /\([^()]{1,18}\)/g;
/** So little text beside a sideways table joins it, rather than stand alone on a page. */
const STRAY_CHARACTERS = 500;

/** Sets tables so that no word or number is broken: in smaller type, else on a sideways page, else in parts. */
export class TableLayouts {
  readonly #setting: Setting;
  readonly #layouts = new Map<Table, TableLayout>();

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  of(table: Table): TableLayout {
    const layout = this.#layouts.get(table) ?? withUnitsWhole(table, this.#setting) ?? layOut(table, this.#setting);
    this.#layouts.set(table, layout);
    return layout;
  }

  /** The document cut where its pages turn. There is always a first stretch, which the title belongs to. */
  stretches(blocks: RootContent[]): { sideways: boolean; blocks: RootContent[] }[] {
    const turned = blocks.map((block) => this.#isSideways(block));
    if (!turned.includes(true)) return [{ sideways: false, blocks }];
    for (const [at, block] of blocks.entries()) turned[at] ||= isSourceLine(block) && turned[at - 1] === true;
    for (let at = blocks.length - 2; at >= 0; at--) turned[at] ||= turned[at + 1] === true && leadsIn(blocks, at);
    const withStrays = runsOf(blocks, turned).flatMap((run) =>
      Array<boolean>(run.blocks.length).fill(run.sideways || isStray(run.blocks)),
    );
    return runsOf(blocks, withStrays);
  }

  #isSideways(block: RootContent): boolean {
    let sideways = false;
    visit(block, (node) => {
      if (node.type === "table") sideways ||= this.of(node).sideways;
      return node.data?.drawing ? SKIP : undefined;
    });
    return sideways;
  }
}

/** A heading wraps before its unit and not inside it, unless the table would have to be smaller or turned for that. */
function withUnitsWhole(table: Table, setting: Setting): TableLayout | undefined {
  const [written, ...rows] = table.children;
  if (!written) return undefined;
  const header = structuredClone(written);
  visit(header, "text", (node) => {
    node.value = node.value.replace(UNIT_IN_BRACKETS, (unit) => unit.replaceAll(" ", "\u00a0"));
  });
  if (textOf(header) === textOf(written)) return undefined;
  const layout = layOut({ ...table, children: [header, ...rows] }, setting);
  return layout.size === setting.size && !layout.sideways && layout.parts.length === 1 ? layout : undefined;
}

function layOut(table: Table, setting: Setting): TableLayout {
  const inEms = needsOf(table, setting.fonts, setting.family);
  const setOff = columnsOf(table).map((column) => column.setOff);
  const lookAt = (size: number, { padding, indent }: typeof SPACING.usual) => ({
    size,
    padding: size * padding,
    indent: size * indent,
  });
  const looks = [lookAt(setting.size, SPACING.usual)];
  for (let size = setting.size; size > SMALLEST_TYPE; size -= 0.5) looks.push(lookAt(size, SPACING.tight));
  const smallest = lookAt(SMALLEST_TYPE, SPACING.tight);
  const needsAt = ({ size, padding, indent }: typeof smallest) =>
    inEms.map(({ least, most }, column) => {
      const space = 2 * padding + (setOff[column] ? indent : 0);
      return { least: least * size + space, most: most * size + space };
    });
  const leastAt = (look: typeof smallest) => needsAt(look).map(({ least }) => least);

  const room = (sum(leastAt(smallest)) > setting.upright && setting.sideways) || setting.upright;
  const sideways = room > setting.upright;
  const groups = columnGroups(leastAt(smallest), room);
  const fits = (least: number[]) => groups.every((columns) => sum(columns.map((at) => least[at] ?? 0)) <= room);
  const look = looks.find((each) => fits(leastAt(each))) ?? smallest;
  const needs = needsAt(look);
  const parts = groups.map((columns) => {
    const own = columns.flatMap((at) => needs[at] ?? []);
    return { columns, widths: sharedWidths(own, room) };
  });
  return { ...look, table, sideways, parts };
}

/** A heading, a caption, or a short paragraph that stands under one or ends in a colon. */
function leadsIn(blocks: RootContent[], at: number): boolean {
  const block = blocks[at];
  if (block?.type !== "paragraph") return block?.type === "heading";
  if (block.data?.caption) return !block.data.caption.below;
  return isStray([block]) && (blocks[at - 1]?.type === "heading" || /[:：]$/.test(textOf(block)));
}

function isStray(blocks: RootContent[]): boolean {
  const isText = (block: RootContent) =>
    block.type === "heading" || (block.type === "paragraph" && block.children.every(({ type }) => type !== "image"));
  return blocks.every(isText) && textOf(blocks).length <= STRAY_CHARACTERS;
}

function runsOf(blocks: RootContent[], turned: boolean[]) {
  const runs: { sideways: boolean; blocks: RootContent[] }[] = [];
  for (const [at, block] of blocks.entries()) {
    if (turned[at] !== turned[at - 1]) runs.push({ sideways: turned[at] === true, blocks: [] });
    runs.at(-1)?.blocks.push(block);
  }
  return runs;
}
