import { useMemo } from "react";
import type { ProjectLedger } from "../../core/ledger.ts";
import { Scroller } from "../ui/scroller.tsx";
import { Audit } from "./audit/audit.tsx";
import { MarkInText } from "./audit/figure-mark.tsx";
import { markFigures } from "./audit/mark-figures.ts";
import Document, { type Overlay } from "./markdown/document.tsx";
import type { ViewerProps } from "./viewer-props.ts";

export default function DocumentAudit(props: ViewerProps) {
  return <Audit {...props}>{(ledger) => <MarkedDocument {...props} ledger={ledger} />}</Audit>;
}

function MarkedDocument({ project, output, ledger }: ViewerProps & { ledger: ProjectLedger }) {
  const overlay = useMemo<Overlay>(
    () => ({ plugins: [[markFigures, ledger]], components: { button: MarkInText } }),
    [ledger],
  );
  return (
    <Scroller label={output.name}>
      <Document
        id={project.id}
        revision={project.revision}
        path={ledger.path}
        text={ledger.markdown}
        overlay={overlay}
        keepsPlace
      />
    </Scroller>
  );
}
