import { toast } from "sonner";
import { EXPORT_NOTES_HEADER } from "../../core/offered-export.ts";
import { MISSING_EVIDENCE_HEADER } from "../../core/receipt.ts";
import { request } from "./http.ts";
import { toastProblem } from "./query-client.ts";

const NOTES_SHOWN_MS = 20_000;

/** Fetches before it saves, so that a refusal is shown in words and never saved as the file. */
export async function download(url: string): Promise<void> {
  const waiting = toast("Preparing the download…", { duration: Number.POSITIVE_INFINITY });
  try {
    const response = await request(url);
    saveAs(await response.blob(), fileNameIn(response.headers.get("content-disposition") ?? ""));
    const notes = response.headers.get(EXPORT_NOTES_HEADER);
    if (notes) toast.warning(decodeURIComponent(notes), { duration: NOTES_SHOWN_MS });
    if (response.headers.has(MISSING_EVIDENCE_HEADER)) offerPassages(url);
  } catch (error) {
    if (error instanceof Error) toastProblem(error);
  } finally {
    toast.dismiss(waiting);
  }
}

function offerPassages(url: string): void {
  const withPassages = new URL(url, location.href);
  withPassages.searchParams.set("attachments", "cited");
  toast("Your attachments were left out, so whoever gets this cannot verify what is cited from them.", {
    duration: Number.POSITIVE_INFINITY,
    cancel: { label: "Leave them out", onClick: ({ currentTarget }) => currentTarget.blur() },
    action: {
      label: "Add cited passages",
      onClick({ currentTarget }) {
        // Otherwise the focus goes back when the last toast has faded, and closes any menu opened meanwhile.
        currentTarget.blur();
        void download(withPassages.pathname + withPassages.search);
      },
    },
  });
}

export function saveAs(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function fileNameIn(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(disposition)?.[1] ?? "");
}
