type Bounds = { min?: number; max?: number };

export function Range({
  unit,
  bounds = {},
  onChange,
}: {
  unit: string;
  bounds?: Bounds;
  onChange(bounds?: Bounds): void;
}) {
  const set = ({ min, max }: Bounds) => onChange(min === undefined && max === undefined ? undefined : { min, max });
  return (
    <p>
      It has from <Count label={`Fewest ${unit}`} value={bounds.min} onChange={(min) => set({ ...bounds, min })} /> to
      <Count label={`Most ${unit}`} min={bounds.min} value={bounds.max} onChange={(max) => set({ ...bounds, max })} />{" "}
      {unit}.
    </p>
  );
}

type CountProps = Bounds & { label: string; placeholder?: string; value?: number; onChange(value?: number): void };

export function Count({ label, value, onChange, min = 0, placeholder = "any", max }: CountProps) {
  return (
    <input
      className="blank"
      type="number"
      aria-label={label}
      {...{ min, max, placeholder }}
      defaultValue={value}
      onChange={({ target }) => onChange(target.value ? target.valueAsNumber : undefined)}
    />
  );
}

/** One to a line, since a heading may hold a comma. */
export function Phrases({
  lead,
  value,
  onChange,
}: {
  lead: string;
  value?: string[];
  onChange(value?: string[]): void;
}) {
  const read = (text: string) => {
    const phrases = text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    onChange(phrases.length ? phrases : undefined);
  };
  return (
    <label>
      {lead}
      <textarea
        className="blank"
        rows={1}
        placeholder="one to a line, if any"
        defaultValue={value?.join("\n")}
        onChange={({ target }) => read(target.value)}
      />
    </label>
  );
}

export const atLeast = (min?: number) => (min === undefined ? undefined : { min });

type ChoiceProps<Value> = {
  label: string;
  /** The words for promising nothing. */
  none: string;
  options: [value: Value, label: string][];
  value?: Value;
  onChange(value?: Value): void;
};

export function Choice<Value extends string>({ label, none, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <select
      className="blank"
      aria-label={label}
      value={value ?? ""}
      onChange={({ target }) => onChange(options[target.selectedIndex - 1]?.[0])}
    >
      <option value="">{none}</option>
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}
