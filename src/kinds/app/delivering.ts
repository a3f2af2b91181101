import type { Delivering } from "../delivering.ts";
import { locateBuilt } from "./present.ts";
import { previewsOf } from "./previews/index.ts";
import { gatherReport } from "./report/gather.ts";
import type { AppContract } from "./spec/contract.ts";

export const delivering: Delivering<AppContract> = {
  locate: locateBuilt,
  report: { subject: "app", notice: "The app is finished. Its report and preview are ready.", gather: gatherReport },
  thumbnailKind: "react-app",
  previews: previewsOf,
};
