import type { Output } from "../../core/output.ts";
import { plural } from "../../core/words.ts";
import { formatBytes } from "../ui/format.ts";
import { lookOfKind } from "../ui/kinds.ts";
import { Tag } from "../ui/status.tsx";

function originOf({ builtFrom: [source] = [], edited }: Output): string | undefined {
  return edited ? "edited by hand" : source && `built from ${source}`;
}

/** The contents of an output's row in a list. */
export function OutputLabel({ output, about }: { output: Output; about?: string }) {
  const { icon: Icon, name: kind } = lookOfKind(output.kind);
  return (
    <>
      <Icon className="muted" />
      <span className="grow two-lines">
        <span className="clip">{output.path === "." ? output.name : output.path}</span>
        <span className="hint clip">{[kind, originOf(output), about].filter(Boolean).join(" · ")}</span>
      </span>
      {output.withheld ? <Tag>View only</Tag> : output.draft && <Tag tone="warn">Draft</Tag>}
      <span className="measure">{output.fileCount ? plural(output.fileCount, "file") : formatBytes(output.size)}</span>
    </>
  );
}
