import { MergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView, showPanel } from "@codemirror/view";
import { useEffect, useEffectEvent, useRef } from "react";
import { extensionOf } from "../../../core/paths.ts";
import { editorSetup, MARKDOWN, onTyped } from "../editing/editor-setup.ts";

type Side = { label: string; text: string };

type Props = {
  path: string;
  first: Side;
  second: Side;
  /** With it, the first text can be edited. */
  onChange?(text: string): void;
};

/** The choices stick to the foot of the stage, and must not cover the cursor. */
const CLEAR_OF_FOOTER = EditorView.scrollMargins.of(() => ({ bottom: 100 }));

/** Two texts side by side, with their differences marked. */
export default function Differences({ path, first, second, onChange }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const report = useEffectEvent((text: string) => onChange?.(text));

  const create = useEffectEvent((editable: boolean) => {
    const side = ({ label, text }: Side, readOnly: boolean) => ({
      doc: text,
      extensions: [
        extensionOf(path) === "md" ? MARKDOWN : [],
        editorSetup(`${label}: ${path}`),
        showPanel.of(() => ({ top: true, dom: headingOf(label) })),
        CLEAR_OF_FOOTER,
        readOnly ? EditorState.readOnly.of(true) : onTyped(report),
      ],
    });
    return new MergeView({
      parent: parent.current ?? undefined,
      a: side(first, !editable),
      b: side(second, true),
      gutter: false,
      // Only a pointer can unfold lines, so none are folded while there is editing to do.
      collapseUnchanged: editable ? undefined : { margin: 2 },
      diffConfig: { scanLimit: 10_000, timeout: 500 },
    });
  });

  const editable = onChange !== undefined;
  useEffect(() => {
    const view = create(editable);
    keepAlignedOnlySideBySide(view);
    if (editable) {
      const anchor = Math.min(view.chunks[0]?.fromA ?? 0, view.a.state.doc.length);
      view.a.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 60 }) });
      view.a.focus();
    }
    return () => view.destroy();
  }, [editable]);

  return <div className="code-editor differences" ref={parent} />;
}

/**
 * MergeView pads the higher text until the two are level on the screen, and has no option against that. Stacked they
 * never are, so the padding would grow without end.
 */
function keepAlignedOnlySideBySide(view: MergeView): void {
  const internals = view as unknown as { measure(): void };
  const align = internals.measure.bind(view);
  internals.measure = () => {
    if (view.a.dom.getBoundingClientRect().left !== view.b.dom.getBoundingClientRect().left) align();
  };
}

function headingOf(label: string): HTMLElement {
  return Object.assign(document.createElement("p"), { className: "eyebrow", textContent: label });
}
