import { Validator } from "@cfworker/json-schema";
import Form from "@rjsf/core/lib/components/Form.js";
import CheckboxWidget from "@rjsf/core/lib/components/widgets/CheckboxWidget.js";
import SelectWidget from "@rjsf/core/lib/components/widgets/SelectWidget.js";
import {
  type IconButtonProps,
  type RJSFSchema,
  schemaRequiresTrueValue,
  type UiSchema,
  type ValidatorType,
  type WidgetProps,
} from "@rjsf/utils";
import { Plus, X } from "lucide-react";
import { useMemo } from "react";
import { Button, IconButton } from "../ui/button.tsx";

type Values = Record<string, unknown>;
type GeneratorFormProps = { schema: Values; values?: Values; onChange(values: Values): void };

// The usual validator compiles with eval, which the page forbids. The form needs one only to choose among a schema's
// branches: the browser checks required fields and ranges, and the studio has the last word.
const validator: ValidatorType = {
  isValid: (schema, data, { $defs, definitions }) =>
    data !== undefined &&
    new Validator(structuredClone<object>({ $defs, definitions, ...schema }), "7").validate(
      JSON.parse(JSON.stringify(data)),
    ).valid,
  validateFormData: () => ({ errors: [], errorSchema: {} }),
  rawValidation: () => ({}),
};

const templates = {
  ButtonTemplates: {
    AddButton: ({ onClick }: IconButtonProps) => (
      <Button icon={Plus} onClick={onClick}>
        Add
      </Button>
    ),
    RemoveButton: ({ onClick }: IconButtonProps) => <IconButton label="Remove" icon={X} onClick={onClick} />,
    SubmitButton: () => null,
  },
};

const widgets = {
  // To a browser a required box must be ticked; to a schema, an empty one is the answer "no".
  CheckboxWidget: (props: WidgetProps) => (
    <CheckboxWidget {...props} required={props.required && schemaRequiresTrueValue(props.schema)} />
  ),
  // The library leaves the choice among a field's alternatives without a label.
  SelectWidget: (props: WidgetProps) => (
    <>
      {props.id.endsWith("of_select") && (
        <label className="visually-hidden" htmlFor={props.id}>
          Kind of value
        </label>
      )}
      <SelectWidget {...props} />
    </>
  ),
};

export default function GeneratorForm({ schema, values, onChange }: GeneratorFormProps) {
  return (
    <Form
      tagName="div"
      className="generator-form"
      {...useMemo(() => formOf(schema), [schema])}
      validator={validator}
      templates={templates}
      widgets={widgets}
      formData={values}
      onChange={({ formData }) => onChange(formData)}
    />
  );
}

/** An optional text's default is shown as a placeholder, so that nobody has to delete it first. The studio fills it in. */
function formOf(inputs: Values): { schema: RJSFSchema; uiSchema: UiSchema } {
  const schema: RJSFSchema = structuredClone(inputs);
  const uiSchema: UiSchema = { "ui:title": "", "ui:description": "", "ui:globalOptions": { orderable: false } };
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    if (typeof field !== "object" || typeof field.default !== "string" || field.enum || schema.required?.includes(name))
      continue;
    uiSchema[name] = { "ui:placeholder": field.default };
    delete field.default;
  }
  return { schema, uiSchema };
}
