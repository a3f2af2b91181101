import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import type { Edit } from "../../../core/changes.ts";
import type { Project } from "../../../core/project.ts";
import { isLive } from "../../../core/status.ts";
import { projectApi, projectPage } from "../../client/addresses.ts";
import { problemIn, send } from "../../client/http.ts";
import { projectQuery, showProject } from "../../client/queries.ts";
import { toastProblem } from "../../client/query-client.ts";
import { useSingleMutation } from "../../client/use-single-mutation.ts";
import { focusStage } from "../stage-link.tsx";
import { forgetEdit, keepEdit, keyOf, readEdit, type UnsavedEdit, useUnsavedEdits } from "./unsaved-edit.ts";

const POLL_MS = 1000;

/** Refusals which say only that another change was quicker. */
const NOT_NOW = ["still-running", "changed-meanwhile"];

/** Sends each edit on which Save was pressed once its project is at rest, whatever page the tab shows by then. */
export function EditSenders() {
  return useUnsavedEdits().map((edit) => edit.saving && <Sender key={keyOf(edit)} edit={edit} />);
}

function Sender({ edit }: { edit: UnsavedEdit }) {
  const { projectId, path } = edit;
  const client = useQueryClient();
  const navigate = useNavigate();
  // A tab out of sight follows no events, and its edit must go all the same.
  const latest = useQuery({ ...projectQuery(projectId), refetchInterval: POLL_MS, refetchIntervalInBackground: true });

  function refuse(error: Error) {
    const { code, problem, fix } = problemIn(error);
    if (NOT_NOW.includes(code)) return;
    const kept = readEdit(edit);
    if (kept) keepEdit({ ...kept, saving: false, refusal: { code, problem, fix } });
    if (!isOnShow(edit)) toastProblem(error);
  }

  const save = useSingleMutation({
    async mutationFn({ base, original, text }: UnsavedEdit) {
      const { asStored } = await import("./lines.ts");
      // A run rewrites its own revision, so `base` alone may no longer name the text that the edit began from.
      const body: Edit = { path, content: asStored(text, original), base, original, merge: true };
      return send<Project>("POST", projectApi(projectId, "/edits"), body);
    },
    onSuccess(project, sent) {
      showProject(client, project);
      // The user went back to typing just as it left.
      if (readEdit(edit)?.text !== sent.text) return;
      forgetEdit(edit);
      if (project.conflicts.some((conflict) => conflict.path === path))
        toast.warning(`Your edit of ${path} is kept, and there is a conflict in that file to settle.`);
      else toast(`Your edit of ${path} is saved, in revision ${project.revision}.`);
      if (!isOnShow(edit)) return;
      focusStage();
      void navigate(projectPage(projectId), { replace: true });
    },
    onError: refuse,
    meta: { inline: true },
  });

  const onAnswer = useEffectEvent(() => {
    if (latest.isFetchedAfterMount && latest.error) refuse(latest.error);
    else if (latest.data && !isLive(latest.data.status)) save.mutate(edit);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer about the project is a new chance
  useEffect(() => onAnswer(), [latest.dataUpdatedAt, latest.errorUpdatedAt]);
  return null;
}

function isOnShow({ projectId, path }: UnsavedEdit): boolean {
  const view = new URLSearchParams(location.search);
  return location.pathname === projectPage(projectId) && view.get("tab") === "edit" && view.get("output") === path;
}
