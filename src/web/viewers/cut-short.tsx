import type { Output } from "../../core/output.ts";
import { formatBytes } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { MAX_SHOWN_BYTES } from "./use-file.ts";

export function CutShort({ output }: { output: Output }) {
  if (output.size <= MAX_SHOWN_BYTES) return null;
  return (
    <Notice tone="quiet">
      This is the first {formatBytes(MAX_SHOWN_BYTES)} of {formatBytes(output.size)}. Download the file for the rest.
    </Notice>
  );
}
