import type { UseQueryResult } from "@tanstack/react-query";
import { LoaderCircle } from "lucide-react";
import { Component, type ReactNode, Suspense } from "react";
import { Button } from "./button.tsx";
import { ErrorNotice } from "./notice.tsx";

export function Loading({ children = "Loading…" }: { children?: string }) {
  return (
    <div className="empty loading" role="status">
      <LoaderCircle className="spin" />
      {children}
    </div>
  );
}

type LoadedProps<Data> = {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch(): unknown };
  children(data: Data): ReactNode;
};

/** A query's answer, or why there is none. An answer already shown stays when a refresh fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={() => query.refetch()} /> : <Loading />;
}

function Failure({ error, retry }: { error: Error; retry(): void }) {
  return (
    <div className="empty">
      <ErrorNotice error={error} />
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}

/** Holds a part that loads on demand, and keeps a fault in it from taking the page down. */
export class Boundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    if (this.state.error) return <Failure error={this.state.error} retry={() => location.reload()} />;
    return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
  }
}
