import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** An element that stands above the line which holds `position`, and tints it. */
export type LineNote = { position: number; tone: string; element: HTMLElement };

export const setLineNotes = StateEffect.define<LineNote[]>();

export const lineNotes = StateField.define<LineNote[]>({
  create: () => [],
  update(notes, { effects, changes, docChanged }) {
    for (const effect of effects) if (effect.is(setLineNotes)) return effect.value;
    return docChanged ? notes.map((note) => ({ ...note, position: changes.mapPos(note.position, 1) })) : notes;
  },
  provide: (field) => EditorView.decorations.compute([field], (state) => decorate(state.field(field), state.doc)),
});

function decorate(notes: LineNote[], doc: Text) {
  const ranges = notes.flatMap(({ position, tone, element }) => {
    const { from } = doc.lineAt(position);
    return [
      Decoration.widget({ widget: new ElementWidget(element), block: true, side: -1 }).range(from),
      Decoration.line({ class: "noted-line", attributes: { "data-tone": tone } }).range(from),
    ];
  });
  return Decoration.set(ranges, true);
}

class ElementWidget extends WidgetType {
  readonly element: HTMLElement;

  constructor(element: HTMLElement) {
    super();
    this.element = element;
  }

  override eq({ element }: ElementWidget) {
    return element === this.element;
  }

  toDOM() {
    return this.element;
  }
}
