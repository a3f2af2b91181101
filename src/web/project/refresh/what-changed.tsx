import "./refresh.css";
import type { ReactNode } from "react";
import { type Refresh, refreshInWords, unplacedInWords, WORDING_UNREAD } from "../../../core/refresh.ts";
import { Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";

export function WhatChanged({ refresh, isLive }: { refresh: Refresh; isLive: boolean }) {
  const { figures, rows, rewritten, unplaced, wording, notes } = refresh;
  const isOneFile = new Set([...figures, ...rows, ...rewritten, ...unplaced].map(({ path }) => path)).size === 1;
  const list = <Item extends { path: string }>(title: string, items: Item[], show: (item: Item) => ReactNode) =>
    items.length > 0 && (
      <div>
        <h3>{title}</h3>
        <ul aria-label={title}>
          {[...items.entries()].map(([place, item]) => (
            <li key={place}>
              {!isOneFile && items[place - 1]?.path !== item.path && (
                <p className="measure refreshed-file">{item.path}</p>
              )}
              {show(item)}
            </li>
          ))}
        </ul>
      </div>
    );
  return (
    <Section id="changed" title="What changed" note={refreshInWords(refresh)}>
      <div className="refreshed stack">
        {wording === "unread" && !isLive && <Notice tone="warn">{WORDING_UNREAD}</Notice>}
        {notes.map((note) => (
          <Notice key={note} tone="quiet">
            {note}
          </Notice>
        ))}
        {list("Not placed", isLive ? [] : unplaced, unplacedInWords)}
        {list("Rewritten by a model", rewritten, ({ from, to }) => (
          <>
            <p>
              <del>{from}</del>
            </p>
            <p>
              <ins>{to}</ins>
            </p>
          </>
        ))}
        {list("Rows", rows, ({ change, row, table }) => `${row} was ${change}${table && ` in “${table}”`}.`)}
        {list("Figures recomputed by code", figures, ({ from, to, sentence, place }) => (
          <div className="refreshed-figure">
            <p>
              <del>{from}</del> → <ins>{to}</ins>
            </p>
            <div>
              <p>{sentence}</p>
              <p className="hint">{place}</p>
            </div>
          </div>
        ))}
      </div>
    </Section>
  );
}
