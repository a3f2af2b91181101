import { type ComponentProps, type ReactNode, useId } from "react";

type Labelled = { label: string; hideLabel?: boolean; hint?: string; error?: string; className?: string };
type Wiring = { id: string; className: string; "aria-invalid": boolean; "aria-describedby"?: string };

function Field(props: Labelled & { children: (wiring: Wiring) => ReactNode }) {
  const { label, hideLabel, hint, error, className = "", children } = props;
  const id = useId();
  const note = error || hint;
  const noteId = note ? `${id}-note` : undefined;
  return (
    <div className={`relative flex min-w-0 flex-col gap-1.5 ${className}`}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-sm font-medium"}>
        {label}
      </label>
      {children({ id, className: "control", "aria-invalid": Boolean(error), "aria-describedby": noteId })}
      {note && (
        <p id={noteId} role={error ? "alert" : undefined} className={`text-sm ${error ? "text-danger" : "text-muted"}`}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hideLabel, hint, error, className, ...props }: Labelled & ComponentProps<"input">) {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>{(wiring) => <input {...props} {...wiring} />}</Field>
  );
}

export function Textarea({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...props
}: Labelled & ComponentProps<"textarea">) {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => <textarea rows={4} {...props} {...wiring} />}
    </Field>
  );
}

export function Select({ label, hideLabel, hint, error, className, ...props }: Labelled & ComponentProps<"select">) {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>{(wiring) => <select {...props} {...wiring} />}</Field>
  );
}

export function Checkbox({ label, className = "", ...props }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className={`inline-flex cursor-pointer items-center gap-2.5 text-sm ${className}`}>
      <input type="checkbox" {...props} className="size-4.5 shrink-0" />
      {label}
    </label>
  );
}
