import { Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

/** `fault` is why the value was refused, as `faultOfField` words it. */
type Labelled = { label: string; hint?: ReactNode; fault?: string };
type ControlProps = { id: string; className: string; "aria-describedby"?: string; "aria-invalid"?: true };

function Field({ label, hint, fault, control }: Labelled & { control(props: ControlProps): ReactNode }) {
  const id = useId();
  const describedBy = [fault && `${id}-fault`, hint && `${id}-hint`].filter(Boolean).join(" ") || undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, className: "input", "aria-describedby": describedBy, "aria-invalid": fault ? true : undefined })}
      {fault && (
        <p className="hint fault" id={`${id}-fault`}>
          {fault}
        </p>
      )}
      {hint && (
        <p className="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, fault, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <Field
      label={label}
      hint={hint}
      fault={fault}
      control={(props) => <input autoComplete="off" {...props} {...input} />}
    />
  );
}

export function TextArea({ label, hint, fault, ...area }: Labelled & ComponentProps<"textarea">) {
  return <Field label={label} hint={hint} fault={fault} control={(props) => <textarea {...props} {...area} />} />;
}

type SelectProps<Value> = Labelled & {
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  disabled?: boolean;
  onChange(value: NoInfer<Value>): void;
};

export function Select<Value extends string | number>({
  label,
  hint,
  fault,
  options,
  onChange,
  ...rest
}: SelectProps<Value>) {
  const choose = (index: number) => options[index] && onChange(options[index][0]);
  return (
    <Field
      label={label}
      hint={hint}
      fault={fault}
      control={(props) => (
        <select {...props} {...rest} onChange={(event) => choose(event.target.selectedIndex)}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    />
  );
}

type SwitchProps = { label: string; title?: string; checked: boolean; disabled?: boolean; onChange(on: boolean): void };

export function Switch({ label, checked, onChange, ...rest }: SwitchProps) {
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-checked={checked}
      onClick={() => onChange(!checked)}
      {...rest}
    >
      {label}
    </button>
  );
}

export function SearchField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(text: string): void;
}) {
  return (
    <div className="search">
      <Search />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
