import { CircleAlert } from "lucide-react";
import type { Project } from "../../core/project.ts";
import { standingOf } from "../../core/standing.ts";
import { isLive } from "../../core/status.ts";
import { LOOKS, type Look } from "../ui/status.tsx";

/** How a revision's standing looks. Null until a run has been judged. */
export function verdictOn(project: Project): Look | null {
  const { accepted, acceptedDeliverables, inWords } = standingOf(project);
  if (accepted) return isLive(project.status) ? null : LOOKS.accepted;
  if (project.status !== "failed") return null;
  return acceptedDeliverables > 0 ? { word: inWords, icon: CircleAlert, tone: "warn" } : LOOKS.rejected;
}
