import { attribute, child, children, descendants, type Element, xml } from "../../../../formats/ooxml/xml.ts";
import { type Area, areaAt, cellName, type Point, parseAreas, unquoted } from "../../addresses/sheets/areas.ts";
import { prefixOf } from "../../addresses/sheets/formula.ts";
import { textOf } from "../../addresses/sheets/markup.ts";
import { cellsIn, isArray } from "../../addresses/sheets/sheet-data.ts";
import { columnNameOf, type Sheet } from "../../addresses/sheets/workbook.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { parentOf } from "./elements.ts";

/** A place that holds a formula or a reference. */
export type Site = {
  /** A rule is written for the first cell of its scope, and holds for them all. */
  kind: "cell" | "array" | "rule" | "name" | "chart" | "pivot" | "link" | "control" | "former";
  /** For people. A former formula has the id of the change that took it away. */
  what: string;
  /** The sheet that it is on, and the cells without which it would not be there. */
  sheet: Sheet | undefined;
  scope?: Area[];
  at?: Point;
  element?: Element;
  text: string;
  set(text: string): void;
};

type Holder = Pick<Site, "kind" | "what" | "sheet" | "scope">;

const FORMULA_ELEMENTS = new Set(["f", "formula", "formula1", "formula2"]);
const CONTROL_ATTRIBUTES = [
  "linkedCell",
  "listFillRange",
  "fmlaLink",
  "fmlaRange",
  "fmlaGroup",
  "fmlaTxbx",
  "textlink",
];
const VML_FORMULA = /(<(?:\w+:)?Fmla(?:Link|Range|Group|Txbx|Pict)>)([^<]*)/g;
const RULES: Record<string, string> = {
  conditionalFormatting: "the conditional format",
  dataValidation: "the validation",
  sparkline: "the sparkline",
};

/** Every formula and reference of the workbook that can name a sheet. */
export function sitesOf(workbook: EditedWorkbook): Site[] {
  const names = workbook.definedNames().map(({ name, element, sheet }) => {
    const what = name === "_xlnm.Print_Area" ? `the print area of ${sheet?.name}` : `the name ${name}`;
    return textSite({ kind: "name", what, sheet }, element);
  });
  const former = workbook.formerFormulas.map(
    (formula): Site => ({
      ...formula,
      kind: "former",
      what: formula.by,
      set: (text) => Object.assign(formula, { text }),
    }),
  );
  const onSheets = workbook.worksheets().flatMap(([sheet]) => sitesOn(workbook, sheet));
  return [...onSheets, ...names, ...pivotSites(workbook), ...former];
}

function sitesOn(workbook: EditedWorkbook, sheet: Sheet): Site[] {
  return [cellSites, ruleSites, tableSites, chartSites, controlSites].flatMap((sites) => sites(workbook, sheet));
}

function cellSites(workbook: EditedWorkbook, sheet: Sheet): Site[] {
  const sites: Site[] = [];
  for (const [{ formula }, at] of cellsIn(workbook.worksheet(sheet).rows)) {
    if (!formula?.text) continue;
    const set = (text: string) => {
      workbook.release(sheet, formula);
      formula.text = text;
    };
    const [kind, what] = [isArray(formula) ? "array" : "cell", `${sheet.name}!${cellName(at)}`] as const;
    sites.push({ kind, what, sheet, at, scope: [areaAt(at)], text: formula.text, set });
  }
  return sites;
}

function ruleSites(workbook: EditedWorkbook, sheet: Sheet): Site[] {
  return descendants(workbook.worksheet(sheet).root).flatMap((element) => {
    const name = element.localName ?? "";
    if (name === "hyperlink") {
      const ref = attribute(element, "ref");
      const isExternal = [...element.attributes].some(({ localName }) => localName === "id");
      const holder: Holder = { kind: "link", what: `the link in ${sheet.name}!${ref}`, sheet, scope: parseAreas(ref) };
      return isExternal ? [] : attributeSites(holder, element, ["location"]);
    }
    if (name === "cfvo") return attributeSites(ruleAround(element, sheet), element, ["val"]);
    const isFormula = FORMULA_ELEMENTS.has(name) && children(element).length === 0;
    return isFormula ? [textSite(ruleAround(element, sheet), element)] : [];
  });
}

function ruleAround(element: Element, sheet: Sheet): Holder {
  for (let rule: Element | undefined = element; rule; rule = parentOf(rule)) {
    const sqref = attribute(rule, "sqref") ?? child(rule, "sqref")?.textContent;
    if (!sqref) continue;
    const what = `${RULES[rule.localName ?? ""] ?? "the rule"} of ${sheet.name}!${sqref}`;
    return { kind: rule.localName === "sparkline" ? "chart" : "rule", what, sheet, scope: parseAreas(sqref) };
  }
  return { kind: "chart", what: `the dates of sparklines on ${sheet.name}`, sheet };
}

function tableSites(workbook: EditedWorkbook, sheet: Sheet): Site[] {
  return workbook.tablesOn(sheet).flatMap(({ name, data, columns }) =>
    columns.flatMap((column, index) => {
      const scope: Area[] = [{ ...data, columns: [data.columns[0] + index, data.columns[0] + index] }];
      const what = `the column ${name}[${columnNameOf(column)}]`;
      return children(column)
        .filter(({ localName }) => localName?.endsWith("Formula"))
        .map((element) =>
          textSite(
            { kind: element.localName === "totalsRowFormula" ? "control" : "rule", what, sheet, scope },
            element,
          ),
        );
    }),
  );
}

export function chartSites(workbook: EditedWorkbook, sheet: Sheet): Site[] {
  const charts = workbook.chartsOn(sheet);
  return charts.flatMap((part, index) => {
    const what = `${charts.length > 1 ? `chart ${index + 1}` : "the chart"} on ${sheet.name}`;
    return descendants(workbook.xml(part))
      .filter(({ localName }) => localName === "f" || localName === "sqref")
      .map((element) => textSite({ kind: "chart", what, sheet }, element));
  });
}

function controlSites(workbook: EditedWorkbook, sheet: Sheet): Site[] {
  const holder: Holder = { kind: "control", what: `a control or a text box on ${sheet.name}`, sheet };
  const drawings = workbook.related(sheet.part, "drawing");
  const trees = [...drawings, ...workbook.related(sheet.part, "ctrlProp")].map((part) => workbook.xml(part));
  const inTrees = [workbook.worksheet(sheet).root, ...trees]
    .flatMap((root) => [root, ...descendants(root)])
    .flatMap((element) => attributeSites(holder, element, CONTROL_ATTRIBUTES));
  const links = [sheet.part ?? "", ...drawings]
    .flatMap((part) => workbook.file.relationships(part))
    .filter(({ kind, target }) => kind === "hyperlink" && target.startsWith("#"))
    .map((link): Site => {
      const set = (text: string) => Object.assign(link, { target: `#${text}` });
      return { kind: "link", what: `a link on ${sheet.name}`, sheet, text: link.target.slice(1), set };
    });
  const inVml = workbook.related(sheet.part, "vmlDrawing").flatMap((part) =>
    [...workbook.text(part).matchAll(VML_FORMULA)].map(([, , written = ""], index): Site => {
      const set = (text: string) => {
        let place = 0;
        const replace = (all: string, tag: string) => (place++ === index ? tag + xml`${text}`.source : all);
        workbook.rewrite(part, (vml) => vml.replace(VML_FORMULA, replace));
      };
      return { ...holder, text: textOf(written), set };
    }),
  );
  return [...inTrees, ...links, ...inVml];
}

export function pivotSites(workbook: EditedWorkbook): Site[] {
  return workbook.related(workbook.main, "pivotCacheDefinition").flatMap((part) =>
    descendants(child(workbook.xml(part), "cacheSource")).flatMap((element): Site[] => {
      const [sheet, ref, name] = ["sheet", "ref", "name"].map((key) => attribute(element, key));
      const isExternal = [...element.attributes].some(({ localName }) => localName === "id");
      if (isExternal || !/^(worksheetSource|rangeSet)$/.test(element.localName ?? "")) return [];
      const set = (text: string) => {
        const split = text.lastIndexOf("!");
        if (sheet) element.setAttribute("sheet", unquoted(text.slice(0, split)));
        if (ref) element.setAttribute("ref", text.slice(split + 1));
      };
      const text = (sheet ? prefixOf([sheet]) : "") + (ref ?? name ?? "");
      return [
        {
          kind: "pivot",
          what: `the pivot table's source ${text}`,
          sheet: undefined,
          element: workbook.xml(part),
          text,
          set,
        },
      ];
    }),
  );
}

function textSite(holder: Holder, element: Element): Site {
  return {
    ...holder,
    element,
    text: element.textContent ?? "",
    set: (text) => Object.assign(element, { textContent: text }),
  };
}

function attributeSites(holder: Holder, element: Element, names: string[]): Site[] {
  return names.flatMap((name) => {
    const text = attribute(element, name);
    return text ? { ...holder, element, text, set: (changed: string) => element.setAttribute(name, changed) } : [];
  });
}
