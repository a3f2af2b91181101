import { problemIn } from "../../client/http.ts";
import { Empty } from "../../ui/empty.tsx";
import DocumentAudit from "../document-audit.tsx";
import { useFileView } from "../use-file.ts";
import type { ViewerProps } from "../viewer-props.ts";

/** Only what the changes bring is audited. The rest of the file is the user's own. */
export default function EditAudit(props: ViewerProps) {
  const { error } = useFileView(props, "/ledger");
  if (!error || problemIn(error).code !== "no-ledger") return <DocumentAudit {...props} />;
  return <Empty title="No change brings a new figure">The figures that the file came with are not audited.</Empty>;
}
