import { useQueryClient } from "@tanstack/react-query";
import { ClipboardList, Ellipsis, KeyRound, Pencil, RefreshCw, Repeat, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { Project } from "../../../core/project.ts";
import { isLive } from "../../../core/status.ts";
import { projectApi, projectPage } from "../../client/addresses.ts";
import { request } from "../../client/http.ts";
import { offersOf } from "../../client/offers.ts";
import { useAction } from "../../client/use-action.ts";
import { useSingleMutation } from "../../client/use-single-mutation.ts";
import { kindOf } from "../../kinds/index.ts";
import { SaveAsGeneratorDialog } from "../../library/save-as-generator.tsx";
import { IconButton } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { RefreshDialog } from "../refresh/refresh-dialog.tsx";
import { GrantsDialog } from "./grants-dialog.tsx";
import { HandOverItems } from "./hand-over-items.tsx";

type DialogProps = { project: Project; onClose(): void };
const DIALOGS = {
  refresh: RefreshDialog,
  rename: RenameDialog,
  grants: GrantsDialog,
  generator: SaveAsGeneratorDialog,
  remove: DeleteDialog,
};

export function ProjectMenu({ project }: { project: Project }) {
  const navigate = useNavigate();
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const again = useAction(project.id, "/again", { onDone: ({ id }) => navigate(projectPage(id)) });
  const Opened = open && DIALOGS[open];
  return (
    <>
      <Menu trigger={<IconButton label="More actions" icon={Ellipsis} />}>
        {offersOf(project).map(
          (offer) => offer && <HandOverItems key={offer.revision} project={project} offer={offer} />,
        )}
        {project.attachments.length > 0 && !isLive(project.status) && (
          <MenuItem icon={RefreshCw} onSelect={() => setOpen("refresh")}>
            Refresh with new files
          </MenuItem>
        )}
        <MenuItem icon={Pencil} onSelect={() => setOpen("rename")}>
          Rename
        </MenuItem>
        {project.contracts.some((contract) => kindOf(contract).runs) && (
          <MenuItem icon={KeyRound} onSelect={() => setOpen("grants")}>
            Hosts and secrets
          </MenuItem>
        )}
        <MenuItem icon={Repeat} onSelect={() => again.mutate({})}>
          Run again as a new project
        </MenuItem>
        {project.acceptedRevision !== null && (
          <MenuItem icon={ClipboardList} onSelect={() => setOpen("generator")}>
            Save as generator
          </MenuItem>
        )}
        <MenuItem icon={Trash2} danger onSelect={() => setOpen("remove")}>
          Delete
        </MenuItem>
      </Menu>
      {Opened && <Opened project={project} onClose={() => setOpen(null)} />}
    </>
  );
}

function RenameDialog({ project, onClose }: DialogProps) {
  const rename = useAction(project.id, "", { inline: true, onDone: onClose });
  return (
    <FormDialog
      title="Rename the project"
      action="Rename"
      state={rename}
      labels={{ title: "Title" }}
      onClose={onClose}
      onSubmit={(form) => rename.mutate({ title: form.get("title") })}
    >
      <TextField label="Title" name="title" required maxLength={200} defaultValue={project.title} />
    </FormDialog>
  );
}

function DeleteDialog({ project, onClose }: DialogProps) {
  const navigate = useNavigate();
  const client = useQueryClient();
  const remove = useSingleMutation({
    mutationFn: () => request(projectApi(project.id), { method: "DELETE" }),
    onSuccess: () => {
      client.removeQueries({ queryKey: ["projects"] });
      return navigate("/", { replace: true });
    },
    meta: { inline: true },
  });
  return (
    <FormDialog
      title="Delete this project?"
      description={`“${project.title}” goes with all its files, revisions and receipts. This cannot be undone.`}
      action="Delete"
      danger
      state={remove}
      onClose={onClose}
      onSubmit={() => remove.mutate()}
    />
  );
}
