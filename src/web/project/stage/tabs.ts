import { type ComponentType, lazy } from "react";
import type { Project } from "../../../core/project.ts";
import { hasApp } from "../report/has-app.ts";

export type StageTab = {
  /** Stands in the address as `?tab=`. */
  id: string;
  name: string;
  appliesTo(latest: Project): boolean;
  Panel: ComponentType<{ project: Project; latest: Project }>;
};

/** What the stage offers beside the deliverables. */
export const STAGE_TABS: StageTab[] = [
  {
    id: "report",
    name: "Report",
    appliesTo: (latest) => hasApp(latest) || latest.status === "done" || latest.status === "failed",
    Panel: lazy(() => import("../report/report-tab.tsx")),
  },
  {
    id: "revisions",
    name: "Revisions",
    appliesTo: ({ revision }) => revision > 1,
    Panel: lazy(() => import("../revisions/revisions.tsx")),
  },
];
