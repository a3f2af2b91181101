import "./revisions.css";
import { useQuery } from "@tanstack/react-query";
import { Download, History } from "lucide-react";
import { Link, useNavigate } from "react-router";
import type { Project, Revision } from "../../../core/project.ts";
import { isLive } from "../../../core/status.ts";
import { handOverUrl, projectApi, projectPage } from "../../client/addresses.ts";
import { download } from "../../client/download.ts";
import { get } from "../../client/http.ts";
import { offerInWords } from "../../client/offers.ts";
import { useAction } from "../../client/use-action.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { formatAge, formatSpend } from "../../ui/format.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { lookOfRevision, Status, Tag } from "../../ui/status.tsx";
import { Compare } from "./compare.tsx";

export default function Revisions({ latest }: { latest: Project }) {
  const revisions = useQuery({
    queryKey: ["project", latest.id, "revisions"],
    queryFn: () => get<Revision[]>(projectApi(latest.id, "/revisions")),
    select: (all) => all.toSorted((one, other) => other.number - one.number),
  });
  return (
    <Loaded query={revisions}>
      {(all) => (
        <Scroller label="Revisions">
          <div className="revisions">
            <ol className="card list">
              {all.map((revision) => (
                <RevisionRow key={revision.number} revision={revision} latest={latest} />
              ))}
            </ol>
            {all.length > 1 && <Compare key={all.length} id={latest.id} numbers={all.map(({ number }) => number)} />}
          </div>
        </Scroller>
      )}
    </Loaded>
  );
}

function RevisionRow({ revision, latest }: { revision: Revision; latest: Project }) {
  const { number, request, resumed, status, accepted, contractChanges, createdAt } = revision;
  const navigate = useNavigate();
  const restore = useAction(latest.id, "/restore", { onDone: () => navigate(projectPage(latest.id)) });
  const earlier = number < latest.revision;
  const offer = { id: latest.id, revision: number, accepted };
  return (
    <li className="revision">
      <div className="row wrap">
        <Link to={projectPage(latest.id, { revision: earlier ? number : undefined })}>Revision {number}</Link>
        <Status look={lookOfRevision(revision)} />
        {accepted && status !== "done" && <Tag tone="good">Accepted</Tag>}
        {number === latest.acceptedRevision && <Tag tone="good">Hand-over</Tag>}
        <span className="grow" />
        <span className="measure">
          {formatSpend(revision)} · {formatAge(createdAt)}
        </span>
        {accepted && (
          <IconButton
            label={`Download ${offerInWords(offer)}`}
            icon={Download}
            onClick={() => download(handOverUrl(offer))}
          />
        )}
        {earlier && !isLive(latest.status) && (
          <Button
            icon={History}
            aria-label={`Restore revision ${number}`}
            busy={restore.isPending}
            onClick={() => restore.mutate({ revision: number })}
          >
            Restore
          </Button>
        )}
      </div>
      <p className="brief">{resumed ? `Resumed: ${request}` : request}</p>
      {contractChanges.map((change) => (
        <p key={change} className="measure">
          Contract · {change}
        </p>
      ))}
    </li>
  );
}
