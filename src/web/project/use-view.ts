import { useParams, useSearchParams } from "react-router";
import { projectPage, type View } from "../client/addresses.ts";

export function useView() {
  const { id = "" } = useParams();
  const [params] = useSearchParams();
  const text = (name: keyof View) => params.get(name) ?? undefined;
  const view: View = {
    revision: Number(text("revision")) || undefined,
    tab: text("tab"),
    output: text("output"),
    slide: Number(text("slide")) || undefined,
    audit: Number(text("audit")) || undefined,
    figure: Number(text("figure")) || undefined,
    finding: text("finding"),
    evidence: text("evidence"),
    task: text("task"),
    attachment: text("attachment"),
  };
  return {
    view,
    /** The address with something else on the stage, and all that is below it left as it is. */
    onStage: (staged: View) => projectPage(id, { revision: view.revision, task: view.task, ...staged }),
    withTask: (task?: string) => projectPage(id, { ...view, task }),
    withAttachment: (attachment?: string) => projectPage(id, { ...view, attachment }),
  };
}
