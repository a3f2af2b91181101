import { useId, useState } from "react";
import { type Ask, asksInWords, gapsFirst } from "../../../core/ask.ts";
import { gapsAmong } from "../../../core/ask-standing.ts";
import type { Project } from "../../../core/project.ts";
import { Button } from "../../ui/button.tsx";
import { AskRow } from "./ask-row.tsx";

/** How many asks the slip lists at first. Gaps are listed however many there are. */
const SHOWN = 12;

type Props = { project: Project; asks: Ask[]; waivable: boolean };

/** The top of the receipt: every ask, and what became of it. */
export function AskList({ project, asks, waivable }: Props) {
  const heading = useId();
  const [all, setAll] = useState(false);
  const most = Math.max(SHOWN, gapsAmong(asks).length);
  return (
    <section className="asks" aria-labelledby={heading}>
      <h3 id={heading}>
        {asksInWords(asks)
          .split(/(?<=[:,] )/)
          .map((count) => (
            <span key={count}>{count}</span>
          ))}
      </h3>
      <ul>
        {gapsFirst(asks)
          .slice(0, all ? undefined : most)
          .map((ask) => (
            <AskRow key={ask.id} project={project} ask={ask} waivable={waivable} />
          ))}
      </ul>
      {asks.length > most && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${asks.length}`}
        </Button>
      )}
    </section>
  );
}
