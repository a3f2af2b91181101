import { Plus, Trash2, Undo2 } from "lucide-react";
import { useId, useRef, useState } from "react";
import { type Ask, MAX_ASK_CHARACTERS, MAX_ASKS } from "../../../core/ask.ts";
import { quoteBeside } from "../../../core/ask-standing.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { type AskDraft, isReworded, withNewAsk } from "./ask-edits.ts";

type EditorProps = { planned: Ask[]; drafts: AskDraft[]; onChange(drafts: AskDraft[]): void };

/** The asks of a plan under review, to reword, remove and add to. */
export function AskEditor({ planned, drafts, onChange }: EditorProps) {
  const addButton = useRef<HTMLButtonElement>(null);
  const [focused, setFocused] = useState<string>();
  const removed = planned.filter(({ id }) => !drafts.some((draft) => draft.id === id));
  const append = (next: AskDraft[]) => {
    onChange(next);
    setFocused(next.at(-1)?.id);
  };
  return (
    <fieldset className="card rows ask-editor" aria-label="Asks">
      {drafts.map((draft, index) => (
        <AskField
          key={draft.id}
          number={index + 1}
          draft={draft}
          planned={planned.find(({ id }) => id === draft.id)}
          autoFocus={draft.id === focused}
          onChange={(text) => onChange(drafts.with(index, { ...draft, text }))}
          onRemove={() => {
            onChange(drafts.toSpliced(index, 1));
            addButton.current?.focus({ preventScroll: true });
          }}
        />
      ))}
      {removed.map(({ id, text, basis }) => (
        <div key={id} className="ask-field">
          <del dir="auto">{text}</del>
          <IconButton label={`Put back “${text}”`} icon={Undo2} onClick={() => append([...drafts, { id, text }])} />
          <p className="hint">{basis === "fact" ? "Removed. Its clause leaves the contract too." : "Removed."}</p>
        </div>
      ))}
      <div className="ask-field">
        <Button
          ref={addButton}
          variant="quiet"
          icon={Plus}
          disabled={drafts.length > Math.max(MAX_ASKS, planned.length)}
          onClick={() => append(withNewAsk(drafts))}
        >
          Add an ask
        </Button>
      </div>
    </fieldset>
  );
}

type FieldProps = {
  number: number;
  draft: AskDraft;
  planned?: Ask;
  autoFocus: boolean;
  onChange(text: string): void;
  onRemove(): void;
};

function AskField({ number, draft, planned, autoFocus, onChange, onRemove }: FieldProps) {
  const hint = useId();
  const reworded = planned !== undefined && isReworded(draft, planned);
  const wasBound = planned?.basis === "fact";
  const quote = planned && quoteBeside({ text: draft.text, quote: planned.quote });
  return (
    <div className="ask-field">
      <textarea
        rows={1}
        dir="auto"
        aria-label={`Ask ${number}`}
        aria-describedby={hint}
        placeholder="What else must the work do?"
        required={planned !== undefined}
        maxLength={MAX_ASK_CHARACTERS}
        // biome-ignore lint/a11y/noAutofocus: the user has just asked for this field
        autoFocus={autoFocus}
        value={draft.text}
        onChange={({ target }) => onChange(target.value)}
      />
      <IconButton label={`Remove ask ${number}`} icon={Trash2} onClick={onRemove} />
      <p className="hint" id={hint}>
        {wasBound && !reworded ? (
          <span className="measure">Code checks this</span>
        ) : (
          <span className="opinion">A model judges this</span>
        )}
        {wasBound && reworded && <span>Reworded, so its clause leaves the contract.</span>}
        {quote && (
          <span>
            “<bdi>{quote}</bdi>”
          </span>
        )}
      </p>
    </div>
  );
}
