import type { Forms } from "../forms.ts";

export const FORMS: Forms = {
  namespace: /drawingml.*main|presentationml|powerpoint/,
  of: {
    p: { children: "pPr? … endParaRPr?" },
    r: { children: "rPr? t" },
    br: { children: "rPr?" },
    t: {},
    "pic/blipFill": { attributes: "…", children: "blip? srcRect? tile?|stretch?" },
    stretch: { children: "fillRect?" },
    srcRect: { attributes: "l? t? r? b?" },
    fillRect: { attributes: "l? t? r? b?" },
    presentation: { attributes: "…", children: "sldMasterIdLst? notesMasterIdLst? handoutMasterIdLst? sldIdLst? …" },
    section: { attributes: "…", children: "sldIdLst extLst?" },
    sldIdLst: { children: "sldId*", key: "id" },
    sldId: { attributes: "id*", children: "extLst?" },
  },
};
