import type { Project } from "../../core/project.ts";

export type Offer = { id: string; revision: number; accepted: boolean };

/** The revision on show, and if that is a draft, the last accepted one. */
export function offersOf(project: Project): [Offer, Offer?] {
  const { id, revision, accepted, acceptedRevision } = project;
  const shown = { id, revision, accepted };
  return accepted || acceptedRevision === null ? [shown] : [shown, { id, revision: acceptedRevision, accepted: true }];
}

/** "revision 2 (draft)" */
export function offerInWords({ revision, accepted }: Offer): string {
  return `revision ${revision} (${accepted ? "accepted" : "draft"})`;
}
