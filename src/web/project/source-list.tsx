import { useQuery } from "@tanstack/react-query";
import { Database, Globe, Paperclip, Sheet, Unplug } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Source } from "../../core/source.ts";
import { plural } from "../../core/words.ts";
import { PassageDialog } from "../citations/passage-dialog.tsx";
import { useSourceNames } from "../citations/use-source-names.ts";
import { sourcesQuery } from "../client/queries.ts";
import { attachmentReadoutUrl, readoutQuery } from "../readout/queries.ts";
import { ReadoutDialog } from "../readout/readout-dialog.tsx";
import { formatMoment } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { Tag } from "../ui/status.tsx";
import { useView } from "./use-view.ts";

const ICONS = { page: Globe, attachment: Paperclip, query: Database, work: Sheet };
const DETAILS = { page: null, attachment: "Attached file", query: "Computed result", work: "Made in this project" };

export function SourceList({ projectId }: { projectId: string }) {
  const { sources = [], failures = [] } = useQuery(sourcesQuery(projectId)).data ?? {};
  const names = useSourceNames(projectId);
  const [address, setAddress] = useState<string | null>(null);
  const { view, withAttachment } = useView();
  const navigate = useNavigate();
  const opened = sources.find(({ id }) => id === view.attachment);
  if (sources.length + failures.length === 0) return null;
  const failed = failures.length ? `, ${failures.length} tried and not read` : "";
  return (
    <Section id="sources" title="Sources" note={`${plural(sources.length, "source")} stored${failed}`}>
      <ul className="card list">
        {sources.map((source) => {
          const Icon = ICONS[source.kind];
          const row = (
            <>
              <Icon className="muted" />
              <span className="grow two-lines">
                <span className="clip">{names.title(source.address)}</span>
                <span className="measure clip">{DETAILS[source.kind] ?? source.address}</span>
              </span>
              {source.kind === "attachment" && <NoteCount projectId={projectId} source={source} />}
              {source.kind !== "work" && <span className="hint wide-only">{formatMoment(source.fetchedAt)}</span>}
            </>
          );
          return (
            <li key={source.id}>
              {source.kind === "attachment" ? (
                <Link className="list-row" to={withAttachment(source.id)}>
                  {row}
                </Link>
              ) : (
                <button type="button" className="list-row" onClick={() => setAddress(source.address)}>
                  {row}
                </button>
              )}
            </li>
          );
        })}
        {failures.map((failure) => (
          <li key={failure.address} className="list-row">
            <Unplug className="muted" />
            <span className="grow two-lines">
              <span>{failure.reason}</span>
              <span className="measure clip">{failure.address}</span>
            </span>
            <Tag tone="warn">Not read</Tag>
          </li>
        ))}
      </ul>
      {opened && (
        <ReadoutDialog
          key={opened.id}
          name={opened.title}
          url={attachmentReadoutUrl(projectId, opened.id)}
          onClose={() => navigate(withAttachment(), { replace: true })}
        />
      )}
      {address && (
        <PassageDialog
          place={{ id: projectId }}
          names={names}
          citation={{ addresses: [address], claim: "" }}
          onClose={() => setAddress(null)}
        />
      )}
    </Section>
  );
}

function NoteCount({ projectId, source }: { projectId: string; source: Source }) {
  const notes = useQuery(readoutQuery(attachmentReadoutUrl(projectId, source.id))).data?.notes.length;
  return notes ? <Tag tone="warn">{plural(notes, "note")}</Tag> : null;
}
