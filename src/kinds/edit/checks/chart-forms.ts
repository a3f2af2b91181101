import type { Forms } from "./forms.ts";

const NUMBER = { attributes: "val" };
const CACHE = { children: "formatCode? ptCount? pt*|lvl* extLst?", key: "idx" };
const REFERENCE = { children: "f numCache?|strCache?|multiLvlStrCache? extLst?" };
const DATA = { children: "numRef?|strRef?|multiLvlStrRef?|numLit?|strLit?" };

/** What changes with a chart's data, in a deck and in a workbook. */
export const CHART_FORMS: Forms = {
  namespace: /\/chart$/,
  of: {
    "chartSpace/chart": { children: "title? autoTitleDeleted? …" },
    ser: { children: "idx order tx? cat?|val?|xVal?|yVal?|…" },
    "ser/order": { attributes: "val" },
    "ser/tx": { children: "strRef?|v?" },
    cat: DATA,
    "ser/val": DATA,
    xVal: DATA,
    yVal: DATA,
    numRef: REFERENCE,
    strRef: REFERENCE,
    multiLvlStrRef: REFERENCE,
    numCache: CACHE,
    strCache: CACHE,
    multiLvlStrCache: CACHE,
    lvl: { children: "pt*", key: "idx" },
    ptCount: NUMBER,
    pt: { attributes: "idx formatCode?", children: "v" },
    scaling: { children: "logBase? orientation? max?|min? extLst?" },
    min: NUMBER,
    max: NUMBER,
    majorUnit: NUMBER,
    minorUnit: NUMBER,
    f: {},
    v: {},
    formatCode: {},
  },
};
