import type { ComponentProps, ReactNode } from "react";

type Toned = { tone?: "neutral" | "accent" | "success" | "warning" | "danger" };

export function Card({ className = "", ...props }: ComponentProps<"div">) {
  return <div {...props} className={`card ${className}`} />;
}

export function Badge({ tone = "neutral", className = "", ...props }: Toned & ComponentProps<"span">) {
  return <span {...props} className={`badge tone-${tone} ${className}`} />;
}

export function Alert({ tone = "neutral", className = "", ...props }: Toned & ComponentProps<"div">) {
  return <div role={tone === "danger" ? "alert" : "status"} {...props} className={`alert tone-${tone} ${className}`} />;
}

export function Stat({ label, value, hint }: { label: string; value: ReactNode; hint?: ReactNode }) {
  return (
    <Card>
      <p className="text-sm text-muted">{label}</p>
      <p className="mt-1 font-display text-3xl font-semibold tracking-tight tabular-nums">{value}</p>
      {hint && <p className="mt-1 text-sm text-muted">{hint}</p>}
    </Card>
  );
}

/** Scrolls within itself on a narrow screen, so that the page does not. */
export function Table({ className = "", ...props }: ComponentProps<"table">) {
  return (
    <div className="card relative overflow-x-auto p-0">
      <table {...props} className={`data-table ${className}`} />
    </div>
  );
}

export function EmptyState(props: { icon?: ReactNode; title: string; children?: ReactNode; action?: ReactNode }) {
  return (
    <div className="flex flex-col items-center gap-2 rounded-card border border-dashed border-ink/20 px-6 py-14 text-center">
      {props.icon && <div className="tone-accent mb-2 grid size-12 place-items-center rounded-full">{props.icon}</div>}
      <h3>{props.title}</h3>
      {props.children && <div className="max-w-sm text-sm text-muted">{props.children}</div>}
      {props.action && <div className="mt-3">{props.action}</div>}
    </div>
  );
}
