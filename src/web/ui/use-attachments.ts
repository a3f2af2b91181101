import { type ClipboardEvent, type DragEvent, useState } from "react";
import type { Upload } from "../../core/requests.ts";
import { request, upload } from "../client/http.ts";
import { toastProblem } from "../client/query-client.ts";
import { useUnsent } from "./use-unsent.ts";

type Kept = Upload & { chosenAs?: string };
type Sending = { name: string; size: number; uploaded: Promise<Kept> };

export type Attachments = ReturnType<typeof useAttachments>;

/**
 * Files chosen, dropped or pasted into a form. Each is uploaded at once, so that all the page has to keep is its id.
 * `key` is the form's, as for `useUnsent`.
 */
export function useAttachments(key: string, onAdd?: (chosen: File[]) => void) {
  const [files, setFiles, clear] = useUnsent<Kept[]>(`${key}:attachments`, []);
  // No storage can hold an upload that is under way.
  const [sending, setSending] = useUnsent<Sending[]>(`${key}:sending`, [], { secret: true });
  const [over, setOver] = useState(false);

  function removeWhere(isGone: (file: Upload) => boolean) {
    setFiles((kept) => {
      kept.filter(isGone).forEach(discard);
      return kept.filter((file) => !isGone(file));
    });
  }

  function add(chosen: File[]) {
    onAdd?.(chosen);
    for (const file of chosen) {
      const uploaded = upload("/api/uploads", file).then((added) => ({ ...added, chosenAs: file.name }));
      const entry = { name: file.name, size: file.size, uploaded };
      setSending((others) => [...others.filter(({ name }) => name !== file.name), entry]);
      entry.uploaded
        .then((added) => {
          removeWhere(({ name }) => name === added.name);
          setFiles((others) => [...others, added]);
        }, toastProblem)
        .finally(() => setSending((all) => all.filter((each) => each !== entry)));
    }
  }

  /** Waits for those still under way, and fails if one of them does. */
  async function arrived(): Promise<Kept[]> {
    const late = await Promise.all(sending.map(({ uploaded }) => uploaded));
    return [...new Map([...files, ...late].map((file) => [file.name, file])).values()];
  }

  const carriesFiles = (event: DragEvent) => event.dataTransfer.types.includes("Files");
  return {
    files,
    sending,
    add,
    clear,
    remove: ({ id }: Upload) => removeWhere((file) => file.id === id),
    arrived,
    ids: async () => (await arrived()).map(({ id }) => id),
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

/** The file has left the form either way, so a failure to delete the studio's copy is nothing to act on. */
function discard({ id }: Upload): void {
  request(`/api/uploads/${id}`, { method: "DELETE" }).catch(() => {});
}
