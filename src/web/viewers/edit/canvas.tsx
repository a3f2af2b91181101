import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { Scroller } from "../../ui/scroller.tsx";
import { holdInView } from "./hold-in-view.ts";

/** Marks an element as the place of these changes. */
export function placeOf(changes: (string | undefined)[] | undefined) {
  return { "data-changes": changes?.filter(Boolean).join(" ") || undefined };
}

type Props = { label: string; current?: string; drawn: unknown[]; onShow(change: string): void; children: ReactNode };

/** Where the file is shown. It lights up the places of the current change, and a click on a place chooses its change. */
export function Canvas({ label, current, drawn, onShow, children }: Props) {
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    const selector = `[data-changes~="${CSS.escape(current ?? "")}"]`;
    const places = current ? [...(scroller.current?.querySelectorAll(selector) ?? [])] : [];
    for (const place of places) place.setAttribute("data-current", "");
    const release = holdInView(places[0]);
    return () => {
      release();
      for (const place of places) place.removeAttribute("data-current");
    };
  }, [current, ...drawn]);

  function choose({ target }: MouseEvent): void {
    const here = (target as Element).closest("[data-changes]")?.getAttribute("data-changes")?.split(" ") ?? [];
    const next = here[(here.indexOf(current ?? "") + 1) % here.length];
    if (next && !getSelection()?.toString()) onShow(next);
  }

  return (
    <Scroller className="edit-canvas" label={label} ref={scroller} onClick={choose}>
      {children}
    </Scroller>
  );
}
