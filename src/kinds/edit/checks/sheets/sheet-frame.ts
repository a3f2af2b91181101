import { isDeepStrictEqual } from "node:util";
import { attribute, children, descendants, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { AXES, type Axis, lineName, linesIn, whole } from "../../addresses/sheets/areas.ts";
import type { Layout } from "../../addresses/sheets/layout.ts";
import type { Worksheet } from "../../addresses/sheets/worksheet.ts";
import { anchorDifference, isAnchorLine } from "./anchors.ts";
import type { CommonLines, Side } from "./common-lines.ts";
import type { Passage } from "./same-formula.ts";
import { TreeComparison } from "./trees.ts";

/** The first difference in all that a sheet's part has beside its cells. A sheet that was added has only widths. */
export function frameDifference(
  before: Worksheet | undefined,
  after: Worksheet,
  passage: Passage,
  lines: CommonLines,
): string | undefined {
  if (!before) {
    const extra = children(after.root).find(({ localName }) => localName !== "sheetData" && localName !== "cols");
    return extra && `<${extra.localName}> is new`;
  }
  const pair = { before: before.root, after: after.root };
  const isCopy = passage.before.home?.id !== passage.after.home?.id;
  const comparison = new TreeComparison(passage, lines, {
    skips: (element) => /^(dimension|cols|rowBreaks|colBreaks)$/.test(element.localName ?? "") || isAnchorLine(element),
    excuses: (name, { before: one, after: other }) => {
      if (isCopy && (name === "codeName" || name === "tabSelected")) return !other.hasAttribute(name);
      if (one.localName !== "pane") return false;
      const axis = name === "ySplit" ? "rows" : name === "xSplit" ? "columns" : undefined;
      const splitOf = (pane: Element, key: string) => numberAttribute(pane, key) ?? 0;
      // Where a window is scrolled to goes along with its frozen lines.
      if (!axis)
        return (
          name === "topLeftCell" &&
          other.hasAttribute(name) &&
          AXES.some((along) => !passage.after.home?.layout[along].isAsItWas)
        );
      return lines.isSamePlace(axis, splitOf(one, name), splitOf(other, name));
    },
  });
  return (
    comparison.difference(pair) ??
    anchorDifference(pair, lines) ??
    AXES.map((axis) => breakDifference(pair, axis, lines)).find(Boolean) ??
    (passage.after.home && columnDifference(before, after, passage.after.home.layout, lines))
  );
}

function breakDifference(roots: Record<Side, Element>, axis: Axis, lines: CommonLines): string | undefined {
  const breaksOf = (side: Side) => {
    const entries = descendants(roots[side], axis === "rows" ? "rowBreaks" : "colBreaks").flatMap((list) =>
      children(list),
    );
    return entries.map((entry) => ({
      rank: lines.rank(side, axis, numberAttribute(entry, "id") ?? 0),
      sort: ["min", "max", "man", "pt"].map((name) => attribute(entry, name)).join(),
    }));
  };
  const [earlier, later] = [breaksOf("before"), breaksOf("after")];
  const isKept =
    earlier.every(({ rank }) => rank === 0 || later.some((one) => one.rank === rank)) &&
    later.every((one) => earlier.some((old) => isDeepStrictEqual(old, one)));
  return isKept ? undefined : "its page breaks have changed";
}

function columnDifference(before: Worksheet, after: Worksheet, layout: Layout, lines: CommonLines): string | undefined {
  const overlaps = (worksheet: Worksheet) =>
    worksheet.columns().some(({ span }, index, all) => span[0] > span[1] || span[0] <= (all[index - 1]?.span[1] ?? -1));
  if (overlaps(after) && !overlaps(before)) return "the widths of its columns overlap or are out of order";
  const looksOf = (worksheet: Worksheet) => {
    const looks: string[] = [];
    for (const { element, span } of worksheet.columns()) {
      const attributes = [...element.attributes].filter(({ name }) => name !== "min" && name !== "max");
      const look = attributes
        .map(({ name, value }) => `${name}=${value}`)
        .sort()
        .join();
      for (const column of linesIn([span[0], Math.min(span[1], whole("columns")[1])])) looks[column] ??= look;
    }
    return looks;
  };
  const [earlier, later] = [looksOf(before), looksOf(after)];
  const last = Math.min(Math.max(earlier.length + layout.columns.everInserted, later.length), whole("columns")[1]);
  const changed = linesIn([0, last]).find((column) => {
    const { by, nth } = layout.columns.idAt(column);
    return !by && !lines.isNearEdge("columns", nth) && earlier[nth] !== later[column];
  });
  return changed === undefined
    ? undefined
    : `the width or format of column ${lineName("columns", changed)} has changed`;
}
