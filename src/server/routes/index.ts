import type { Routes } from "../context.ts";
import { brandRoutes } from "./brands.ts";
import { catalogueRoutes } from "./catalogue.ts";
import { changeRoutes } from "./changes.ts";
import { checkRoutes } from "./checks.ts";
import { evidenceRoutes } from "./evidence.ts";
import { fileRoutes } from "./files.ts";
import { grantRoutes } from "./grants.ts";
import { ledgerRoutes } from "./ledger.ts";
import { libraryRoutes } from "./library.ts";
import { metricRoutes } from "./metrics.ts";
import { previewRoutes } from "./previews.ts";
import { projectRoutes } from "./projects.ts";
import { readoutRoutes } from "./readouts.ts";
import { reportRoutes } from "./reports.ts";
import { revisionRoutes } from "./revisions.ts";
import { sessionRoutes } from "./session.ts";
import { settingsRoutes } from "./settings.ts";
import { signalRoutes } from "./signals.ts";
import { traceRoutes } from "./trace.ts";
import { viewRoutes } from "./views.ts";

export const ROUTES: Routes[] = [
  sessionRoutes,
  projectRoutes,
  revisionRoutes,
  changeRoutes,
  traceRoutes,
  grantRoutes,
  evidenceRoutes,
  readoutRoutes,
  ledgerRoutes,
  viewRoutes,
  fileRoutes,
  previewRoutes,
  reportRoutes,
  signalRoutes,
  checkRoutes,
  catalogueRoutes,
  libraryRoutes,
  brandRoutes,
  settingsRoutes,
  metricRoutes,
];
