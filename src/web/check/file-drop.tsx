import { File as FileIcon, Paperclip } from "lucide-react";
import { type DragEvent, useState } from "react";
import { FileButton } from "../ui/attachments.tsx";
import { Chip } from "../ui/chip.tsx";
import { formatBytes } from "../ui/format.ts";

type Props = {
  title: string;
  hint: string;
  action: string;
  accept?: string;
  files: File[];
  onAdd(files: File[]): void;
  onRemove(file: File): void;
};

export function FileDrop({ title, hint, action, accept, files, onAdd, onRemove }: Props) {
  const [isOver, setOver] = useState(false);
  const taking = (then: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    then(event);
  };
  return (
    <fieldset
      className="file-drop"
      aria-label={title}
      data-dropping={isOver || undefined}
      onDragOver={taking(() => setOver(true))}
      onDragLeave={() => setOver(false)}
      onDrop={taking(({ dataTransfer }) => {
        setOver(false);
        onAdd([...dataTransfer.files]);
      })}
    >
      <div>
        <h2 className="heading">{title}</h2>
        <p className="hint">
          {hint}
          <span className="wide-only">. Drop {accept ? "it" : "them"} here.</span>
        </p>
      </div>
      <div className="row wrap">
        {files.map((file) => (
          <Chip key={file.name} icon={FileIcon} removal={`Remove ${file.name}`} onRemove={() => onRemove(file)}>
            <span className="clip">{file.name}</span>
            <span className="measure">{formatBytes(file.size)}</span>
          </Chip>
        ))}
        <FileButton label={action} icon={Paperclip} accept={accept} onFiles={onAdd}>
          {action}
        </FileButton>
      </div>
    </fieldset>
  );
}
