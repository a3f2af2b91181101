import { File as FileIcon, LoaderCircle, Paperclip } from "lucide-react";
import { type KeyboardEvent, useRef } from "react";
import { Button, type ButtonProps, IconButton } from "./button.tsx";
import { Chip } from "./chip.tsx";
import { formatBytes } from "./format.ts";
import type { Attachments } from "./use-attachments.ts";

type FileButtonProps = ButtonProps & { label: string; accept?: string; onFiles(files: File[]): void };

/** With `accept` it takes one file of those types, else any number of any. */
export function FileButton({ label, accept, onFiles, children, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const open = () => input.current?.click();
  return (
    <>
      {children ? (
        <Button {...button} onClick={open}>
          {children}
        </Button>
      ) : (
        <IconButton label={label} icon={Paperclip} onClick={open} />
      )}
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={!accept}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}

export function AttachButton({ attachments, labelled }: { attachments: Attachments; labelled?: boolean }) {
  return (
    <FileButton label="Attach files" variant="quiet" icon={Paperclip} onFiles={attachments.add}>
      {labelled && "Attach"}
    </FileButton>
  );
}

export function AttachmentChips({ attachments: { files, sending, remove } }: { attachments: Attachments }) {
  if (files.length + sending.length === 0) return null;
  return (
    <ul className="row wrap" aria-label="Attachments">
      {files.map((file) => (
        <li key={file.id}>
          <Chip icon={FileIcon} removal={`Remove ${file.name}`} onRemove={() => remove(file)}>
            <span className="clip">{file.name}</span>
            <span className="measure">{formatBytes(file.size)}</span>
          </Chip>
        </li>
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

export function submitOnModEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.currentTarget.form?.requestSubmit();
}
