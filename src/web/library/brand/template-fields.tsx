import { FileText, Presentation, Upload } from "lucide-react";
import { useState } from "react";
import { BLANK_BRAND, type BrandDraft } from "../../../core/brand.ts";
import { listOf } from "../../../core/words.ts";
import { upload } from "../../client/http.ts";
import { useSingleMutation } from "../../client/use-single-mutation.ts";
import { FileButton } from "../../ui/attachments.tsx";
import { Button } from "../../ui/button.tsx";
import { Chip } from "../../ui/chip.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import type { BrandForm, FieldsProps } from "./queries.ts";

const TEMPLATES = [
  { key: "deckTemplate", name: "deck template", icon: Presentation },
  { key: "wordTemplate", name: "Word template", icon: FileText },
] as const;

const DRAWN = ["logo", "colours", "fonts"] as const;
type Drawn = (typeof DRAWN)[number];

const has = ({ logo, colours, fonts }: Pick<BrandForm, Drawn>, field: Drawn) =>
  Boolean({ logo, colours: colours.length, fonts: fonts.heading || fonts.body }[field]);

const fieldsOf = (draft: BrandDraft, fields: Drawn[]) =>
  Object.fromEntries(fields.map((field) => [field, draft[field]]));

/** A template fills what is still empty. It replaces the rest only when asked to. */
export function TemplateFields({ form, onChange }: FieldsProps) {
  const [drawn, setDrawn] = useState<{ draft: BrandDraft; taken: Drawn[]; offered: Drawn[] }>();
  const draw = useSingleMutation({
    mutationFn: (file: File) => upload<BrandDraft>("/api/brand-drafts", file),
    onMutate: () => setDrawn(undefined),
    onSuccess(draft) {
      const found = DRAWN.filter((field) => has(draft, field));
      const taken = found.filter((field) => !has(form, field));
      onChange({
        ...fieldsOf(draft, taken),
        ...(form.name === BLANK_BRAND.name && { name: draft.name }),
        ...(draft.deckTemplate ? { deckTemplate: draft.deckTemplate } : { wordTemplate: draft.wordTemplate }),
      });
      setDrawn({ draft, taken, offered: found.filter((field) => !taken.includes(field)) });
    },
    meta: { inline: true },
  });
  function takeTheRest({ draft, taken, offered }: NonNullable<typeof drawn>): void {
    onChange(fieldsOf(draft, offered));
    setDrawn({ draft, taken: [...taken, ...offered], offered: [] });
  }
  return (
    <fieldset className="brand-group brand-templates">
      <legend>Templates</legend>
      <p className="hint">
        Add a PowerPoint or Word file that you use already. Its logo, colours and fonts are read from it, and work is
        built on it.
      </p>
      <div className="row wrap">
        <FileButton
          label="Add a template"
          accept=".pptx,.potx,.docx,.dotx"
          icon={Upload}
          busy={draw.isPending}
          onFiles={([file]) => file && draw.mutate(file)}
        >
          Add a template
        </FileButton>
        {TEMPLATES.map(
          ({ key, name, icon }) =>
            form[key] && (
              <Chip key={key} icon={icon} removal={`Remove the ${name}`} onRemove={() => onChange({ [key]: null })}>
                <span className="clip">{form[key].name}</span>
              </Chip>
            ),
        )}
      </div>
      <ErrorNotice error={draw.error} />
      <div role="status">
        {drawn && (
          <Notice
            tone="quiet"
            action={
              drawn.offered.length > 0 && (
                <Button onClick={() => takeTheRest(drawn)}>Take its {listOf(drawn.offered)}</Button>
              )
            }
          >
            {[
              drawn.taken.length > 0
                ? `Took its ${listOf(drawn.taken)}. Correct what is wrong.`
                : "The template is added.",
              ...drawn.draft.notes,
            ].join(" ")}
          </Notice>
        )}
      </div>
    </fieldset>
  );
}
