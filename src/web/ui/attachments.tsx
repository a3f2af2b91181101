import { Paperclip } from "lucide-react";
import { type KeyboardEvent, useRef } from "react";
import { Button, type ButtonProps, IconButton } from "./button.tsx";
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

export function submitOnModEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.currentTarget.form?.requestSubmit();
}
