import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { diffLines } from "diff";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { OpinionTag } from "../../ui/status.tsx";
import { FindingWords, toneOf } from "../../viewers/finding-note.tsx";
import type { PlacedFinding } from "../../viewers/findings-in.ts";
import { editorSetup, MARKDOWN, onTyped } from "./editor-setup.ts";
import { lineNotes, setLineNotes } from "./line-notes.ts";
import { lineFollower } from "./lines.ts";

type Props = {
  label: string;
  text: string;
  readOnly: boolean;
  /** Their lines are those of `checkedText`. A new list places them anew. */
  findings: PlacedFinding[];
  checkedText: string;
  /** The key of the finding whose line the cursor starts on. */
  opened?: string;
  onChange(text: string): void;
  onCursor(line: number): void;
};

const locking = new Compartment();

export function MarkdownField({ label, text, readOnly, findings, checkedText, opened, onChange, onCursor }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const report = useEffectEvent(onChange);
  const reportCursor = useEffectEvent(({ state }: ViewUpdate) =>
    onCursor(state.doc.lineAt(state.selection.main.head).number),
  );

  useLayoutEffect(() => {
    const extensions = [
      MARKDOWN,
      editorSetup(label),
      lineNotes,
      locking.of([]),
      onTyped(report),
      EditorView.updateListener.of(reportCursor),
    ];
    const created = new EditorView({ parent: parent.current ?? undefined, extensions });
    setView(created);
    return () => created.destroy();
  }, [label]);

  useLayoutEffect(() => {
    if (view) replaceText(view, text);
  }, [view, text]);

  useEffect(() => {
    view?.dispatch({ effects: locking.reconfigure(EditorState.readOnly.of(readOnly)) });
  }, [view, readOnly]);

  const notes = useMemo(() => findings.map((placed) => ({ placed, element: noteElement(placed) })), [findings]);
  useEffect(() => {
    if (!view) return;
    const { doc } = view.state;
    const follow = lineFollower(checkedText, doc.toString());
    const placedNotes = notes.map(({ placed, element }) => {
      return { position: doc.line(follow(placed.finding.at?.line ?? 1)).from, tone: toneOf(placed.check), element };
    });
    view.dispatch({ effects: setLineNotes.of(placedNotes) });
  }, [view, notes, checkedText]);

  const start = useEffectEvent((editor: EditorView) => {
    const anchor = editor.state.field(lineNotes)[findings.findIndex(({ key }) => key === opened)]?.position;
    editor.focus();
    if (anchor === undefined) return;
    editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    // CodeMirror centres the line in the window too, which would push the stage's tabs out of sight.
    requestAnimationFrame(() => scrollTo(0, 0));
  });
  useEffect(() => {
    if (view) start(view);
  }, [view]);

  return (
    <div className="code-editor" ref={parent}>
      {notes.map(({ placed: { key, check, finding }, element }) =>
        createPortal(
          <>
            {check.basis === "opinion" && <OpinionTag />}
            <FindingWords check={check} finding={finding} />
          </>,
          element,
          key,
        ),
      )}
    </div>
  );
}

function noteElement({ check }: PlacedFinding): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "line-note", role: "note" });
  element.dataset.tone = toneOf(check);
  return element;
}

/** Changes only the lines that differ, so that the cursor stays where it is. Undo does not bring the old ones back. */
function replaceText(view: EditorView, text: string): void {
  const shown = view.state.doc.toString();
  if (shown === text) return;
  let at = 0;
  const changes = diffLines(shown, text).flatMap(({ added, removed, value }) => {
    if (added) return { from: at, insert: value };
    at += value.length;
    return removed ? { from: at - value.length, to: at } : [];
  });
  view.dispatch({ changes, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)] });
}
