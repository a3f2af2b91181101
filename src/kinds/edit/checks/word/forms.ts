import type { Forms } from "../forms.ts";

const MARK = "id author date? dateUtc?";

export const FORMS: Forms = {
  namespace: /wordprocessingml/,
  of: {
    p: { attributes: "…", children: "pPr? …" },
    r: { attributes: "…", children: "rPr? …" },
    tr: { attributes: "…", children: "tblPrEx? trPr? …" },
    tc: { attributes: "…", children: "tcPr? …" },
    pPr: { children: "pStyle? … rPr? sectPr? pPrChange?" },
    rPr: { children: "…" },
    trPr: { children: "…" },
    t: {},
    delText: {},
    instrText: {},
    delInstrText: {},
    ins: { attributes: MARK, children: "…" },
    del: { attributes: MARK, children: "…" },
    "rPr/ins": { attributes: MARK },
    "rPr/del": { attributes: MARK },
    "trPr/ins": { attributes: MARK },
    "trPr/del": { attributes: MARK },
    comments: { attributes: "Ignorable?", children: "comment*" },
    commentsEx: { attributes: "Ignorable?", children: "commentEx*" },
  },
};
