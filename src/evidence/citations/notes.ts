import type { SourceStore } from "../../sources/source-store.ts";

/** Citation checks have nothing to fail on where there is no source, so the reader is told. */
export async function sourceNotes({ sources }: { sources: SourceStore }): Promise<string[]> {
  if ((await sources.list()).length > 0) return [];
  return [
    "This work has no sources: no page was opened and no file attached, so its facts were not checked against any.",
  ];
}
