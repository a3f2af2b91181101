import { createContext } from "react";
import { folderOf, normalizeProjectPath } from "../../../core/paths.ts";
import { SourceNames } from "../../../core/source-names.ts";
import type { Citation } from "../../citations/passage-dialog.tsx";
import type { Place } from "../../client/addresses.ts";

export const CITABLE = /^(https?|attachment|query):/i;

/** Where the document lies, which is what its relative links start from. */
export const DocumentContext = createContext<
  Place & { path: string; markdown: { text: string }; names: SourceNames; cite(citation: Citation): void }
>({
  id: "",
  path: "",
  markdown: { text: "" },
  names: new SourceNames([]),
  cite() {},
});

/** The project path that a relative address names. Null for anything else, and for a path that leaves the project. */
export function resolveAddress(documentPath: string, address: string): string | null {
  if (/^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(address)) return null;
  try {
    const path = decodeURIComponent(address.replace(/[?#].*/, ""));
    const from = path.startsWith("/") ? "" : folderOf(documentPath);
    return normalizeProjectPath(`./${from}/${path}`) || null;
  } catch {
    return null;
  }
}
