import { File as FileIcon, Paperclip } from "lucide-react";
import { type ClipboardEvent, type DragEvent, type KeyboardEvent, useRef, useState } from "react";
import { upload } from "../client/http.ts";
import { Button, type ButtonProps, IconButton } from "./button.tsx";
import { Chip } from "./chip.tsx";
import { formatBytes } from "./format.ts";

type Attachments = ReturnType<typeof useAttachments>;

/** Files chosen, dropped or pasted into a form. They are sent when the form is. */
export function useAttachments() {
  const [files, setFiles] = useState<File[]>([]);
  const [over, setOver] = useState(false);
  const add = (added: File[]) =>
    setFiles([...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added]);
  const carriesFiles = (event: DragEvent) => event.dataTransfer.types.includes("Files");
  return {
    files,
    add,
    remove: (file: File) => setFiles(files.filter((other) => other !== file)),
    clear: () => setFiles([]),
    upload: () => Promise.all(files.map(async (file) => (await upload("/api/uploads", file)).id)),
    dropZone: {
      "data-dropping": over || undefined,
      onDragOver(event: DragEvent) {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        setOver(true);
      },
      onDragLeave: () => setOver(false),
      onDrop(event: DragEvent) {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        setOver(false);
        add([...event.dataTransfer.files]);
      },
      onPaste({ clipboardData }: ClipboardEvent) {
        // Word and Excel put a picture of the copied text beside the text itself.
        if (!clipboardData.types.includes("text/plain")) add([...clipboardData.files]);
      },
    },
  };
}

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

export function AttachmentChips({ attachments: { files, remove } }: { attachments: Attachments }) {
  if (files.length === 0) return null;
  return (
    <ul className="row wrap" aria-label="Attachments">
      {files.map((file) => (
        <li key={file.name}>
          <Chip icon={FileIcon} removal={`Remove ${file.name}`} onRemove={() => remove(file)}>
            <span className="clip">{file.name}</span>
            <span className="measure">{formatBytes(file.size)}</span>
          </Chip>
        </li>
      ))}
    </ul>
  );
}

export function submitOnModEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}
