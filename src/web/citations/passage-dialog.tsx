import "./citations.css";
import { useQuery } from "@tanstack/react-query";
import { ArrowUpRight } from "lucide-react";
import type { Passage } from "../../core/source.ts";
import { projectApi } from "../client/addresses.ts";
import { get } from "../client/http.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Loading } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { StoredText } from "./stored-text.tsx";

/** `claim` is the citing sentence, by which the studio finds the passage. It is empty for a source opened by itself. */
export type Citation = { address: string; claim: string };

export function PassageDialog({
  projectId,
  citation,
  onClose,
}: {
  projectId: string;
  citation: Citation;
  onClose(): void;
}) {
  const { address, claim } = citation;
  const { data, error } = useQuery({
    queryKey: ["passage", projectId, address, claim],
    queryFn: () =>
      get<Passage>(projectApi(projectId, "/passage", { address, claim: claim.slice(0, 600).toWellFormed() })),
  });
  return (
    <Dialog
      shape="side"
      title={data?.source.title || "Source"}
      description={<Address address={address} />}
      onClose={onClose}
    >
      {claim && (
        <div className="claim">
          <p className="eyebrow">The document says</p>
          <p>{claim}</p>
        </div>
      )}
      {data ? <StoredText projectId={projectId} passage={data} /> : error ? <ErrorNotice error={error} /> : <Loading />}
    </Dialog>
  );
}

function Address({ address }: { address: string }) {
  if (!/^https?:\/\//i.test(address)) return <span className="measure">{address}</span>;
  return (
    <a className="measure row" href={address} target="_blank" rel="noreferrer">
      <span className="clip">{address}</span>
      <ArrowUpRight />
    </a>
  );
}
