import type { Forms } from "../forms.ts";

const CORNER = { children: "col colOff row rowOff" };
const BREAKS = { attributes: "count? manualBreakCount?", children: "brk*", key: "id" };

export const FORMS: Forms = {
  namespace: /spreadsheet/,
  of: {
    workbook: {
      attributes: "…",
      children:
        "fileVersion? fileSharing? workbookPr? AlternateContent*|revisionPtr?|workbookProtection? bookViews? sheets definedNames?|…",
    },
    sheets: { children: "sheet*", key: "sheetId" },
    "sheets/sheet": { attributes: "name sheetId state? id" },
    definedNames: { children: "definedName*" },
    worksheet: {
      attributes: "…",
      children: "sheetPr? dimension? sheetViews? sheetFormatPr? cols* sheetData rowBreaks?|colBreaks?|…",
    },
    numFmts: { attributes: "count?", children: "numFmt*", key: "numFmtId" },
    cellXfs: { attributes: "count?", children: "xf*" },
    dimension: { attributes: "ref" },
    cols: { children: "col*" },
    "cols/col": { attributes: "min max …" },
    rowBreaks: BREAKS,
    colBreaks: BREAKS,
    brk: { attributes: "id? min? max? man? pt?" },
    from: CORNER,
    to: CORNER,
    "from/col": {},
    "from/row": {},
    "to/col": {},
    "to/row": {},
  },
};
