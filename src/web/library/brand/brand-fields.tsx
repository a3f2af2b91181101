import { useId } from "react";
import { MAX_TONE_CHARACTERS } from "../../../core/brand.ts";
import { faultOfField } from "../../client/faults.ts";
import { TextArea, TextField } from "../../ui/fields.tsx";
import { ColourFields } from "./colour-fields.tsx";
import { LogoField } from "./logo-field.tsx";
import type { FieldsProps } from "./queries.ts";
import { TemplateFields } from "./template-fields.tsx";

export const LABELS = {
  name: "The name",
  colours: "A colour",
  "fonts.heading": "The font for headings",
  "fonts.body": "The font for text",
  tone: "The tone",
};

/** Those that Office has on both Windows and macOS. */
const COMMON_FONTS = [
  "Aptos",
  "Arial",
  "Calibri",
  "Cambria",
  "Century Gothic",
  "Garamond",
  "Georgia",
  "Tahoma",
  "Times New Roman",
  "Trebuchet MS",
  "Verdana",
];

export function BrandFields({ form, error, onChange }: FieldsProps & { error: Error | null }) {
  const fontList = useId();
  const faultOf = (field: keyof typeof LABELS) => faultOfField(error, field, LABELS[field]);
  const fontField = (role: "heading" | "body", label: string, placeholder: string) => (
    <TextField
      label={label}
      list={fontList}
      placeholder={placeholder}
      value={form.fonts[role] ?? ""}
      fault={faultOf(`fonts.${role}`)}
      onChange={({ target }) => onChange({ fonts: { ...form.fonts, [role]: target.value } })}
    />
  );
  return (
    <div className="brand-fields">
      <TemplateFields form={form} onChange={onChange} />
      <TextField
        label="Name"
        required
        maxLength={80}
        value={form.name}
        fault={faultOf("name")}
        onChange={({ target }) => onChange({ name: target.value })}
      />
      <LogoField form={form} onChange={onChange} />
      <ColourFields colours={form.colours} onChange={(colours) => onChange({ colours })} />
      <div className="brand-fonts">
        {fontField("heading", "Font for headings", form.fonts.body || "The built-in one")}
        {fontField("body", "Font for text", "The built-in one")}
        <p className="hint">Fonts are named, not embedded. Readers who lack one see another.</p>
        <datalist id={fontList}>
          {COMMON_FONTS.map((font) => (
            <option key={font} value={font} />
          ))}
        </datalist>
      </div>
      <TextArea
        label="Tone"
        rows={3}
        maxLength={MAX_TONE_CHARACTERS}
        placeholder="Plain and warm. British spelling. Say “we” and “you”. No exclamation marks."
        hint="Every writer is told. It is no source of facts or figures."
        value={form.tone}
        fault={faultOf("tone")}
        onChange={({ target }) => onChange({ tone: target.value })}
      />
    </div>
  );
}
