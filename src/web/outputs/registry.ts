import { type ComponentType, lazy } from "react";
import type { Output, OutputKind } from "../../core/output.ts";
import { extensionOf } from "../../core/paths.ts";
import type { Deliverable } from "../../core/project.ts";
import { kindOf, kinds } from "../kinds/index.ts";
import { MAX_SHOWN_BYTES } from "../viewers/use-file.ts";
import type { ViewerProps } from "../viewers/viewer-props.ts";

const markdown = lazy(() => import("../viewers/markdown-viewer.tsx"));
const documentAudit = lazy(() => import("../viewers/document-audit.tsx"));
const code = lazy(() => import("../viewers/code-viewer.tsx"));
const office = lazy(() => import("../viewers/office-viewer.tsx"));
const media = lazy(() => import("../viewers/media-viewer.tsx"));
const frame = lazy(() => import("../viewers/frame-viewer.tsx"));

const VIEWERS: Partial<Record<OutputKind, ComponentType<ViewerProps>>> = {
  markdown,
  text: code,
  code,
  data: code,
  docx: office,
  xlsx: office,
  image: media,
  audio: media,
  video: media,
  pdf: frame,
  html: frame,
};

/** While a run is live no check has named its targets yet. */
function contractsOn({ path }: Output, deliverables: Deliverable[]) {
  return deliverables.flatMap(({ contract, targets }) =>
    targets.includes(path) || contract.path === path ? contract : [],
  );
}

/** The viewer of the kind that promised it, of any kind that has one for it, or a general one. Null if it can only be downloaded. */
export function viewerFor(output: Output, deliverables: Deliverable[] = []): ComponentType<ViewerProps> | null {
  const offered = [
    ...contractsOn(output, deliverables).map((contract) => kindOf(contract).viewerFor?.(output, contract)),
    ...kinds.map((kind) => kind.viewerFor?.(output)),
    ["csv", "tsv"].includes(extensionOf(output.path)) ? office : VIEWERS[output.kind],
  ];
  return offered.find(Boolean) ?? null;
}

/** The same output with its figures marked. An export stands for its Markdown. Null if it has no ledger. */
export function auditFor(output: Output, deliverables: Deliverable[] = []): ComponentType<ViewerProps> | null {
  const isWritten = output.kind === "markdown" ? output.size <= MAX_SHOWN_BYTES : output.builtFrom !== undefined;
  const offered = [
    ...contractsOn(output, deliverables).map((contract) => kindOf(contract).auditFor?.(output, contract)),
    ...kinds.map((kind) => kind.auditFor?.(output)),
  ];
  return offered.find(Boolean) ?? (isWritten ? documentAudit : null);
}
