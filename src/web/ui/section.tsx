import { type ReactNode, useId } from "react";

type SectionProps = { id?: string; title: string; note?: ReactNode; action?: ReactNode; children: ReactNode };

export function Section({ id, title, note, action, children }: SectionProps) {
  const heading = useId();
  return (
    <section className="section" id={id} aria-labelledby={heading}>
      <header>
        <h2 className="heading" id={heading}>
          {title}
        </h2>
        <span className="row muted grow">{note}</span>
        {action}
      </header>
      {children}
    </section>
  );
}
