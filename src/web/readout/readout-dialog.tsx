import "./readout.css";
import { useQuery } from "@tanstack/react-query";
import { lazy } from "react";
import type { Readout } from "../../core/readout.ts";
import { plural } from "../../core/words.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Boundary, Loading } from "../ui/loaded.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { readoutQuery } from "./queries.ts";

const ReadoutView = lazy(() => import("./readout-view.tsx"));

/** What agents get of a file. `url` is that of its readout. */
export function ReadoutDialog({ name, url, onClose }: { name: string; url: string; onClose(): void }) {
  const { data: readout, error } = useQuery(readoutQuery(url));
  const extent = readout && !error ? extentOf(readout) : [];
  return (
    <Dialog shape="full" title={name} description={["What agents read of it", ...extent].join(" · ")} onClose={onClose}>
      <div className="readout">
        <Boundary>
          {error ? (
            <ErrorNotice error={error} />
          ) : readout ? (
            <ReadoutView url={url} readout={readout} />
          ) : (
            <Loading>Reading…</Loading>
          )}
        </Boundary>
      </div>
    </Dialog>
  );
}

function extentOf({ numbered, sheets, characters }: Readout): string[] {
  return [
    numbered && numbered.unit !== "section" ? plural(numbered.last, numbered.unit) : "",
    sheets.length > 0 ? plural(sheets.length, "sheet") : "",
    characters > 0 ? plural(characters, "character") : "",
  ].flatMap((count) => count.replace(" ", "\u00a0") || []);
}
