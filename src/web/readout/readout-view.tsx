import { Tabs } from "radix-ui";
import { useState } from "react";
import type { Readout } from "../../core/readout.ts";
import { formatNumber, plural } from "../../core/words.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { ReadoutTables } from "./readout-tables.tsx";
import { ReadoutText } from "./readout-text.tsx";

const FIRST_NOTES = 5;
const MORE_NOTES = 100;

export default function ReadoutView({ url, readout }: { url: string; readout: Readout }) {
  return (
    <>
      {readout.notes.length > 0 && <Notes notes={readout.notes} />}
      <Tabs.Root defaultValue="text" className="readout-body">
        <Tabs.List aria-label="What was read">
          <Tabs.Trigger value="text">Text</Tabs.Trigger>
          <Tabs.Trigger value="tables">
            Tables <span className="measure">{formatNumber(readout.tables)}</span>
          </Tabs.Trigger>
        </Tabs.List>
        {/* Both stay mounted, so that each keeps its place. */}
        <Tabs.Content value="text" forceMount tabIndex={-1}>
          <ReadoutText url={url} readout={readout} />
        </Tabs.Content>
        <Tabs.Content value="tables" forceMount tabIndex={-1}>
          <ReadoutTables url={url} />
        </Tabs.Content>
      </Tabs.Root>
    </>
  );
}

function Notes({ notes }: { notes: string[] }) {
  const [shown, setShown] = useState(FIRST_NOTES);
  const more = Math.min(notes.length - shown, MORE_NOTES);
  return (
    <Notice tone="warn">
      <h3>Left out or in doubt</h3>
      <ul className="readout-notes" aria-label="Notes">
        {[...new Set(notes.slice(0, shown))].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {notes.length > FIRST_NOTES && (
        <Button variant="quiet" onClick={() => setShown(more > 0 ? shown + more : FIRST_NOTES)}>
          {more > 0 ? `Show ${plural(more, "more note")}` : "Show fewer"}
        </Button>
      )}
    </Notice>
  );
}
