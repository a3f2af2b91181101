import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { Project } from "../../core/project.ts";
import { refreshInWords } from "../../core/refresh.ts";
import { isLive } from "../../core/status.ts";
import { listOf } from "../../core/words.ts";
import { projectPage } from "../client/addresses.ts";
import { signalsQuery } from "../client/queries.ts";
import { SignalCard } from "../signals/signal-card.tsx";
import { Notice } from "../ui/notice.tsx";
import { RecheckButton } from "./checks/checks.tsx";
import { CombinedNotices } from "./conflicts/combined-notices.tsx";
import { EditNotices } from "./editing/edit-notices.tsx";
import { useConnected } from "./stream.tsx";

/** Whatever the user must know or decide before looking at the stage. */
export function ProjectNotices({ project, latest }: { project: Project; latest: Project }) {
  const { id, revision, acceptedRevision, editedPaths } = project;
  const questions = useQuery(signalsQuery(id)).data?.filter(({ kind }) => kind !== "notice") ?? [];
  const current = revision === latest.revision;
  const linkTo = (label: string, wanted?: number) => (
    <Link className="button" to={projectPage(id, { revision: wanted })}>
      {label}
    </Link>
  );
  return (
    <>
      {!useConnected() && (
        <Notice tone="warn">The connection to the studio was lost. Trying again; no event will be missed.</Notice>
      )}
      {questions.map((signal) => (
        <SignalCard key={signal.id} signal={signal} />
      ))}
      {!current && (
        <Notice tone="quiet" action={linkTo("Go to the newest")}>
          This is revision {revision} of {latest.revision}.
          {revision === latest.acceptedRevision && " It is the hand-over."}
        </Notice>
      )}
      {current && !isLive(project.status) && acceptedRevision !== null && acceptedRevision < revision && (
        <Notice tone="quiet" action={linkTo(`Open revision ${acceptedRevision}`, acceptedRevision)}>
          Revision {revision} was not accepted, so revision {acceptedRevision} remains the hand-over.
        </Notice>
      )}
      {current && !isLive(project.status) && editedPaths.length > 0 && (
        <Notice tone="warn" action={<RecheckButton project={project} />}>
          Changed on the disk: {listOf(editedPaths.length > 4 ? [...editedPaths.slice(0, 3), "more"] : editedPaths)}.
          Checking again takes these edits in as a new revision.
        </Notice>
      )}
      {project.refresh && !isLive(project.status) && (
        <Notice
          tone="quiet"
          action={
            <a className="button" href="#changed">
              See what changed
            </a>
          }
        >
          Refreshed: {refreshInWords(project.refresh).replace(/^No/, "no")}.
        </Notice>
      )}
      <EditNotices projectId={id} />
      <CombinedNotices latest={latest} />
    </>
  );
}
