import { CircleAlert } from "lucide-react";
import type { Project } from "../../core/project.ts";
import { LOOKS, type Look } from "../ui/status.tsx";

/** Null until a run has been judged. A rejected deck does not take an accepted report down with it. */
export function verdictOn({ status, deliverables }: Project): Look | null {
  if (status === "done") return LOOKS.accepted;
  if (status !== "failed") return null;
  const accepted = deliverables.filter((deliverable) => deliverable.status === "accepted").length;
  if (accepted === 0 || accepted === deliverables.length) return LOOKS.rejected;
  return { word: `${accepted} of ${deliverables.length} accepted`, icon: CircleAlert, tone: "warn" };
}
