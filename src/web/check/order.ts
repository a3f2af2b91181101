import { WORKBOOK_EXTENSIONS } from "../../core/file-check.ts";
import { extensionOf } from "../../core/paths.ts";
import { MAX_ATTACHMENTS, MAX_UPLOAD_BYTES } from "../../core/requests.ts";
import { RequestError } from "../client/http.ts";
import type { Arrival } from "../home/arrival.ts";
import { formatBytes } from "../ui/format.ts";

/** What the form holds. The files stay in the browser until Check is pressed. */
export type Order = { file: File | null; sources: File[]; read: boolean };

export const NOTHING_CHOSEN: Order = { file: null, sources: [], read: false };

export const isWorkbook = (name = "") => WORKBOOK_EXTENSIONS.includes(extensionOf(name));

/** A file that is added again replaces its earlier version. */
export function withSources(sources: File[], added: File[]): File[] {
  return [...new Map([...sources, ...added].map((file) => [file.name, file])).values()];
}

/** Of several files dropped together, the likeliest report is checked, and the rest are its sources. */
export function withDropped(order: Order, files: File[]): Order {
  const file =
    files.find(({ name }) => /\.(docx|pptx|md)$/i.test(name)) ??
    files.find(({ name }) => /\.pdf$/i.test(name)) ??
    files[0];
  const others = files.filter((other) => other !== file);
  return { ...order, file: file ?? order.file, sources: withSources(order.sources, others) };
}

export async function formOf(order: Order): Promise<FormData> {
  const { file } = order;
  const { sources, read } = isWorkbook(file?.name) ? NOTHING_CHOSEN : order;
  if (sources.length > MAX_ATTACHMENTS)
    throw refusal(`There are ${sources.length} sources; the limit is ${MAX_ATTACHMENTS}.`, "Remove some.");
  const form = new FormData();
  for (const each of file ? [file, ...sources] : sources) {
    if (each.size > MAX_UPLOAD_BYTES) {
      const problem = `${each.name} is larger than the limit of ${formatBytes(MAX_UPLOAD_BYTES)}.`;
      throw refusal(problem, "Split it, or save the part that is needed.");
    }
    // A browser refuses to read a file that was saved again after it was chosen.
    const bytes = await each.arrayBuffer().catch(() => {
      throw refusal(`${each.name} has changed or moved since it was chosen.`, "Choose it again.");
    });
    form.append(each === file ? "file" : "sources", new Blob([bytes]), each.name);
  }
  form.append("read", String(read));
  return form;
}

const refusal = (problem: string, fix: string) => new RequestError({ code: "invalid-input", problem, fix }, 400);

/** The checked file as the one to change, with its sources attached. */
export function arrivalOf({ file, sources }: Order, isAccepted: boolean): Arrival {
  const brief = isAccepted ? undefined : "Correct the figures that the attached sources do not bear out.";
  return { brief, edit: file ?? true, attachments: sources };
}
