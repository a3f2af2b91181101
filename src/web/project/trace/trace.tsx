import "./trace.css";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ChevronRight } from "lucide-react";
import { useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { Link } from "react-router";
import type { Project } from "../../../core/project.ts";
import { matchesSearch } from "../../../core/search-text.ts";
import type { TraceEvent } from "../../../core/trace.ts";
import { formatNumber, plural } from "../../../core/words.ts";
import { SearchField } from "../../ui/fields.tsx";
import { formatDuration } from "../../ui/format.ts";
import { Log } from "../../ui/log.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { Section } from "../../ui/section.tsx";
import { Tag } from "../../ui/status.tsx";
import { useEvents } from "../stream.tsx";
import { useView } from "../use-view.ts";
import { causeOfFailure, type Group, groupEvents, isFailure, titleOf } from "./trace-rows.ts";

type Row = Group | TraceEvent;
const keyOf = (row: Row) => ("seq" in row ? row.seq : row.key);

export function Trace({ project }: { project: Project }) {
  const events = useEvents();
  const { task } = useView().view;
  const [typed, setTyped] = useState("");
  const search = useDeferredValue(typed.trim());
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const groups = useMemo(() => groupEvents(events), [events]);
  const cause = useMemo(
    () => (project.status === "failed" ? causeOfFailure(events, project.runId) : undefined),
    [events, project.status, project.runId],
  );

  const rows = useMemo(() => {
    const matches = ({ message, detail = "", kind }: TraceEvent) =>
      matchesSearch(`${kind} ${message} ${detail}`, search);
    return groups.flatMap((group): Row[] => {
      const found = search ? group.events.filter(matches) : group.events;
      const open =
        toggled[group.key] ?? (search || (task && group.task === task) || (cause && group.events.includes(cause)));
      return found.length === 0 ? [] : open ? [group, ...found] : [group];
    });
  }, [groups, search, toggled, task, cause]);

  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ("seq" in (rows[index] ?? {}) ? 28 : 42),
    getItemKey: useMemo(() => (index: number) => (rows[index] ? keyOf(rows[index]) : index), [rows]),
    overscan: 12,
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each failure, not for each event after it
  useEffect(() => {
    if (cause) virtualizer.scrollToIndex(rows.indexOf(cause), { align: "center" });
  }, [cause]);

  const draw = (row: Row, index: number) => {
    const open = "seq" in row ? (toggled[row.seq] ?? row === cause) : "seq" in (rows[index + 1] ?? {});
    const fold = { open, onToggle: () => setToggled({ ...toggled, [keyOf(row)]: !open }) };
    return "seq" in row ? (
      <EventRow event={row} {...fold} />
    ) : (
      <GroupRow group={row} project={project} runs={groups.at(-1)?.run ?? 1} {...fold} />
    );
  };

  const changeSearch = (text: string) => {
    setTyped(text);
    setToggled({});
  };

  return (
    <Section
      id="trace"
      title="Trace"
      note={plural(events.length, "event")}
      action={<SearchField label="Search the trace" value={typed} onChange={changeSearch} />}
    >
      <Scroller className="card trace" label="Events" ref={scroller}>
        <ol className="virtual" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ key, index, start }) => (
            <li key={key} data-index={index} ref={virtualizer.measureElement} style={{ translate: `0 ${start}px` }}>
              {rows[index] && draw(rows[index], index)}
            </li>
          ))}
        </ol>
        {rows.length === 0 && (
          <p className="list-row muted">{search ? "No event matches." : "Nothing has happened yet."}</p>
        )}
      </Scroller>
    </Section>
  );
}

type Fold = { open: boolean; onToggle(): void };

function GroupRow({ group, project, runs, open, onToggle }: Fold & { group: Group; project: Project; runs: number }) {
  const { events, failures, run } = group;
  return (
    <button type="button" className="list-row trace-group" aria-expanded={open} onClick={onToggle}>
      <ChevronRight className="chevron" />
      {runs > 1 && <span className="measure">Run {run}</span>}
      <span className="clip grow">{titleOf(group, project)}</span>
      {failures > 0 && <Tag tone="bad">{formatNumber(failures)} failed</Tag>}
      <span className="measure">
        {plural(events.length, "event")}
        <span className="wide-only"> · {formatDuration(events[0]?.at ?? "", events.at(-1)?.at ?? null)}</span>
      </span>
    </button>
  );
}

function EventRow({ event, open, onToggle }: Fold & { event: TraceEvent }) {
  const { withAttachment } = useView();
  return (
    <div className="trace-event" data-tone={isFailure(event) ? "bad" : undefined}>
      <button type="button" aria-expanded={open} onClick={onToggle}>
        <time className="wide-only" dateTime={event.at}>
          {new Date(event.at).toTimeString().slice(0, 8)}
        </time>
        <span>{event.kind}</span>
        <span className={open ? "grow" : "grow clip"}>
          {isFailure(event) && <span className="visually-hidden">Failed: </span>}
          {event.message}
        </span>
        {event.detail && <ChevronRight className="chevron" />}
      </button>
      {event.attachment && <Link to={withAttachment(event.attachment)}>See what was read</Link>}
      {open && event.detail && <Log>{event.detailOnPage ?? event.detail}</Log>}
    </div>
  );
}
