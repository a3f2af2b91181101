import { useQuery } from "@tanstack/react-query";
import { Database, Globe, Paperclip, Unplug } from "lucide-react";
import { useState } from "react";
import { plural } from "../../core/words.ts";
import { sourcesQuery } from "../client/queries.ts";
import { formatMoment } from "../ui/format.ts";
import { Section } from "../ui/section.tsx";
import { Tag } from "../ui/status.tsx";
import { PassageDialog } from "./passage-dialog.tsx";
import { useSourceNames } from "./use-source-names.ts";

const ICONS = { page: Globe, attachment: Paperclip, query: Database };
const DETAILS = { page: null, attachment: "Attached file", query: "Computed result" };

export function SourceList({ projectId }: { projectId: string }) {
  const { sources = [], failures = [] } = useQuery(sourcesQuery(projectId)).data ?? {};
  const names = useSourceNames(projectId);
  const [address, setAddress] = useState<string | null>(null);
  if (sources.length + failures.length === 0) return null;
  const failed = failures.length ? `, ${failures.length} tried and not read` : "";
  return (
    <Section id="sources" title="Sources" note={`${plural(sources.length, "source")} stored${failed}`}>
      <ul className="card list">
        {sources.map((source) => {
          const Icon = ICONS[source.kind];
          return (
            <li key={source.id}>
              <button type="button" className="list-row" onClick={() => setAddress(source.address)}>
                <Icon className="muted" />
                <span className="grow two-lines">
                  <span className="clip">{names.title(source.address)}</span>
                  <span className="measure clip">{DETAILS[source.kind] ?? source.address}</span>
                </span>
                <span className="hint wide-only">{formatMoment(source.fetchedAt)}</span>
              </button>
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
