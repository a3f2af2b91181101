import { useQuery } from "@tanstack/react-query";
import { CircleAlert, File as FileIcon, LoaderCircle, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Upload } from "../../core/requests.ts";
import { plural } from "../../core/words.ts";
import { problemIn } from "../client/http.ts";
import { Chip } from "../ui/chip.tsx";
import { formatBytes } from "../ui/format.ts";
import type { Attachments } from "../ui/use-attachments.ts";
import { readoutQuery, uploadReadoutUrl } from "./queries.ts";
import { ReadoutDialog } from "./readout-dialog.tsx";

type ChipsProps = { attachments: Attachments; actionFor?(file: Upload): ReactNode };

export function AttachmentChips({ attachments: { files, sending, remove }, actionFor }: ChipsProps) {
  if (files.length + sending.length === 0) return null;
  return (
    <ul className="row wrap attachments" aria-label="Attachments">
      {files.map((file) => (
        <UploadChip key={file.id} file={file} action={actionFor?.(file)} onRemove={() => remove(file)} />
      ))}
      {sending.map(({ name }) => (
        <li key={name} className="chip" aria-busy>
          <LoaderCircle className="spin" />
          <span className="clip">{name}</span>
          <span className="measure">Uploading…</span>
        </li>
      ))}
    </ul>
  );
}

/** The file is read at once, so that what is wrong with it is known before a run is paid for. */
function UploadChip({
  file: { id, name, size },
  action,
  onRemove,
}: {
  file: Upload;
  action: ReactNode;
  onRemove(): void;
}) {
  const url = uploadReadoutUrl(id);
  const { data: readout, error } = useQuery(readoutQuery(url));
  const [isOpen, setOpen] = useState(false);
  const notes = readout?.notes.length ?? 0;
  const { tone, icon, state } = error
    ? { tone: "bad", icon: CircleAlert, state: "Cannot be read" }
    : notes > 0
      ? { tone: "warn", icon: TriangleAlert, state: plural(notes, "note") }
      : { tone: undefined, icon: FileIcon, state: readout ? formatBytes(size) : "Reading…" };
  return (
    <li data-tone={tone}>
      <Chip icon={icon} removal={`Remove ${name}`} onRemove={onRemove}>
        <button
          type="button"
          className="opener"
          aria-haspopup="dialog"
          title="See what agents read of it"
          onClick={() => setOpen(true)}
        >
          <span className="clip">{name}</span> <span className="measure">{state}</span>
        </button>
        {action}
      </Chip>
      {error && (
        <p className="hint" role="status">
          {problemIn(error).problem}
        </p>
      )}
      {isOpen && <ReadoutDialog name={name} url={url} onClose={() => setOpen(false)} />}
    </li>
  );
}
