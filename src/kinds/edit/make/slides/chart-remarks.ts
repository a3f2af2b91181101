import type { Package } from "../../../../formats/ooxml/package.ts";
import { attribute, child, descendants, type Element, markupOf, remove } from "../../../../formats/ooxml/xml.ts";
import { propertiesOf } from "../../../../formats/pptx/sheet.ts";
import { axesOf, boundOf, passes } from "../../addresses/slides/chart-axes.ts";
import { gridOf, labelsIn } from "../../addresses/slides/chart-data.ts";
import { type Entry, living, wordsOf } from "./deck.ts";
import { whereOf } from "./effects.ts";

/** Lets go of the fixed bounds that the new data passes, and tells what may have gone stale. `file` is the one being saved. */
export function finishChart(file: Package, chart: Entry): string[] {
  const [part] = chart.parts;
  if (!chart.data || !part) return [];
  const root = file.xml(part);
  const released = axesOf(root).flatMap((axis) =>
    (["min", "max"] as const).flatMap((end) => {
      const bound = boundOf(axis, end);
      if (bound === undefined || !passes(axis, end, bound)) return [];
      remove(child(axis, "scaling", end));
      // A step that suited the old range may give hundreds of gridlines.
      if (axis.localName === "valAx") for (const name of ["majorUnit", "minorUnit"]) remove(child(axis, name));
      return `An axis's fixed ${end}imum of ${bound} would have cut off the new data, and is now automatic.`;
    }),
  );
  file.write(part, markupOf(root));
  const stale = living(chart.members)
    .filter(
      (label) =>
        label.staleText === wordsOf(label) &&
        descendants(label.elements[0], "r").some((run) => /\d/.test(run.textContent ?? "")),
    )
    .map((label) => `The typed label ${label.address} still says “${label.staleText}”, though its value changed.`);
  return [...chart.data.notes, ...released, ...stale].map((note) => `${whereOf(chart)}: ${note}`);
}

/** What may no longer suit the data. */
export function remarksOnLook({ elements: [frame] }: Entry, root: Element, isReshaped: boolean): string[] {
  const singled = child(root, "chart", "plotArea", "lineChart") ? 0 : descendants(root, "dPt").length;
  const remarks: [unknown, string][] = [
    [
      descendants(root, "datalabelsRange")[0],
      "Some of its labels come from other cells of its workbook, and were not changed.",
    ],
    [child(root, "userShapes"), "It has lines or text drawn over it, which did not move with the data."],
    [
      /\d/.test(attribute(frame && propertiesOf(frame), "descr") ?? ""),
      "Its description for screen readers has figures, and was not changed.",
    ],
    [
      isReshaped && singled > 0 && singled * 2 < labelsIn(gridOf(root)).length,
      "A point with a colour of its own kept it, and a new category has none.",
    ],
  ];
  return remarks.flatMap(([applies, remark]) => (applies ? remark : []));
}

export function remarkOnSource(file: Package, part: string): string {
  const link = file.relationships(part).find(({ kind, external }) => external && kind !== "hyperlink");
  if (link)
    return `Its data is linked to ${link.target}, which was not changed. Updating the link brings that file's figures back.`;
  return child(file.xml(part), "externalData")
    ? "Its workbook is missing or in an old format, and was not changed. “Edit Data” will not show the new figures."
    : "It has no workbook, so “Edit Data” does not open, as before.";
}
