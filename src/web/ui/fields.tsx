import { Search } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

type Labelled = { label: string; hint?: ReactNode };
type ControlProps = { id: string; className: string; "aria-describedby"?: string };

function Field({ label, hint, control }: Labelled & { control(props: ControlProps): ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, className: "input", "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p className="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  return <Field label={label} hint={hint} control={(props) => <input autoComplete="off" {...props} {...input} />} />;
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<"textarea">) {
  return <Field label={label} hint={hint} control={(props) => <textarea {...props} {...area} />} />;
}

type SelectProps<Value> = Labelled & {
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  disabled?: boolean;
  onChange(value: NoInfer<Value>): void;
};

export function Select<Value extends string | number>({ label, hint, options, onChange, ...rest }: SelectProps<Value>) {
  const choose = (index: number) => options[index] && onChange(options[index][0]);
  return (
    <Field
      label={label}
      hint={hint}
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
