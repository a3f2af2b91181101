import { z } from "zod";

/** A line of the download menu: a file with one of the extensions in `from` can be saved as `to`. */
export const OfferedExportSchema = z.object({ to: z.string(), label: z.string(), from: z.array(z.string()) });
export type OfferedExport = z.infer<typeof OfferedExportSchema>;

/** Set on an export that leaves something out: a note a line, percent-encoded. */
export const EXPORT_NOTES_HEADER = "handover-notes";
