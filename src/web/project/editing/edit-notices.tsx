import { Link, useNavigate } from "react-router";
import { projectPage } from "../../client/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { useLeftByClosedTabs } from "../../ui/use-unsent.ts";
import { useView } from "../use-view.ts";
import { EDITS, keepEdit, type UnsavedEdit, useUnsavedEdits } from "./unsaved-edit.ts";

const editorOf = ({ projectId, path }: UnsavedEdit) => projectPage(projectId, { output: path, tab: "edit" });

/** The project's unsaved edits that are not on the stage: this tab's own, and those that closed tabs left. */
export function EditNotices({ projectId }: { projectId: string }) {
  const { view } = useView();
  const own = useUnsavedEdits().filter((edit) => edit.projectId === projectId);
  const outOfSight = own.filter(({ path }) => view.tab !== "edit" || view.output !== path);
  return (
    <>
      {outOfSight.map((edit) => (
        <Notice
          key={edit.path}
          tone="quiet"
          action={
            <Link className="button" to={editorOf(edit)}>
              Back to the edit
            </Link>
          }
        >
          Your edit of {edit.path} {edit.saving ? "will be saved when this run has ended." : "is not saved yet."}
        </Notice>
      ))}
      <LeftEdits projectId={projectId} own={own} />
    </>
  );
}

function LeftEdits({ projectId, own }: { projectId: string; own: UnsavedEdit[] }) {
  const navigate = useNavigate();
  const left = useLeftByClosedTabs<UnsavedEdit>(`${EDITS}${projectId}:`);
  return left.map(({ tab, key, value: edit, forget }) => {
    const inTheWay = own.some(({ path, text }) => path === edit.path && text !== edit.text);
    const open = () => {
      keepEdit({ ...edit, saving: false });
      forget();
      void navigate(editorOf(edit));
    };
    const actions = (
      <>
        <Button onClick={() => confirm(`Discard that edit of ${edit.path}?`) && forget()}>Discard it</Button>
        <Button disabled={inTheWay} onClick={open}>
          Open it
        </Button>
      </>
    );
    return (
      <Notice key={tab + key} tone="quiet" action={actions}>
        Another tab left an unsaved edit of {edit.path} ({formatMoment(edit.typedAt)}).
        {inTheWay && " To open it, first save or discard your own."}
      </Notice>
    );
  });
}
