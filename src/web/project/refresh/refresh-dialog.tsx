import { useState } from "react";
import { useNavigate } from "react-router";
import type { Project } from "../../../core/project.ts";
import { renameIn } from "../../../core/refresh.ts";
import { projectPage } from "../../client/addresses.ts";
import { useAction } from "../../client/use-action.ts";
import { AttachmentChips } from "../../readout/attachment-chips.tsx";
import { AttachButton } from "../../ui/attachments.tsx";
import { FormDialog } from "../../ui/dialog.tsx";
import { Select, TextArea } from "../../ui/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAttachments } from "../../ui/use-attachments.ts";

const LABELS = { attachments: "The list of files", renames: "Renamed" };

export function RefreshDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const navigate = useNavigate();
  const attachments = useAttachments(`refresh:${project.id}`);
  const [replaced, setReplaced] = useState<Record<string, string>>({});
  const refresh = useAction(project.id, "/refresh", {
    inline: true,
    onDone: ({ unchanged }) => {
      attachments.clear();
      if (unchanged) return;
      onClose();
      return navigate(projectPage(project.id));
    },
  });
  const choices = [
    ["", "The one with its name or layout"] as const,
    ...project.attachments.map((name) => [name, name] as const),
  ];
  const submit = (form: FormData) => {
    const renames = String(form.get("renames"))
      .split("\n")
      .filter((line) => line.trim())
      .map(renameIn);
    refresh.mutate(
      attachments.ids().then((ids) => ({ attachments: ids, replaces: ids.map((id) => replaced[id] ?? ""), renames })),
    );
  };
  return (
    <FormDialog
      title="Refresh with new files"
      description="Code recomputes every figure, table and chart. A model rewrites only the sentences whose meaning has moved."
      action="Refresh"
      state={refresh}
      labels={LABELS}
      onClose={onClose}
      onSubmit={submit}
    >
      <div className="stack" {...attachments.dropZone}>
        <div className="row wrap">
          <AttachButton attachments={attachments} labelled />
          <span className="hint">New versions of {project.attachments.join(", ")}</span>
        </div>
        <AttachmentChips attachments={attachments} />
      </div>
      {project.attachments.length > 1 &&
        attachments.files.map(({ id, name }) => (
          <Select
            key={id}
            label={`${name} replaces`}
            value={replaced[id] ?? ""}
            options={choices}
            onChange={(old) => setReplaced({ ...replaced, [id]: old })}
          />
        ))}
      <TextArea
        label="Renamed"
        name="renames"
        rows={2}
        hint="Only if a sheet, column, row or period has another name. One a line, such as Q3=Q4."
      />
      {refresh.data?.unchanged && <Notice tone="quiet">{refresh.data.unchanged}</Notice>}
    </FormDialog>
  );
}
