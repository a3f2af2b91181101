import { ArrowRight } from "lucide-react";
import { useNavigate } from "react-router";
import type { Project } from "../../core/project.ts";
import { isLive } from "../../core/status.ts";
import { projectPage } from "../client/addresses.ts";
import { useAction } from "../client/use-action.ts";
import { AttachmentChips } from "../readout/attachment-chips.tsx";
import { AttachButton, submitOnModEnter } from "../ui/attachments.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { useAttachments } from "../ui/use-attachments.ts";
import { useUnsent } from "../ui/use-unsent.ts";

export function FollowUpForm({ project }: { project: Project }) {
  const navigate = useNavigate();
  const key = `follow-up:${project.id}`;
  const attachments = useAttachments(key);
  const [text, setText, forget] = useUnsent(key, "");
  const revise = useAction(project.id, "/revisions", {
    inline: true,
    onDone: () => {
      forget();
      attachments.clear();
      scrollTo(0, 0);
      return navigate(projectPage(project.id));
    },
  });
  const ready = !isLive(project.status) && !revise.isPending;
  return (
    <form
      className="composer follow-up"
      {...attachments.dropZone}
      onSubmit={(event) => {
        event.preventDefault();
        if (ready) revise.mutate(attachments.ids().then((ids) => ({ text, attachments: ids })));
      }}
    >
      <textarea
        aria-label="Follow-up"
        placeholder="Ask for a change…"
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={submitOnModEnter}
      />
      <AttachmentChips attachments={attachments} />
      <ErrorNotice error={revise.error} labels={{ attachments: "The list of attachments" }} />
      <footer>
        <AttachButton attachments={attachments} />
        {isLive(project.status) && <span className="hint">Once this run has ended</span>}
        <Button type="submit" variant={text ? "primary" : undefined} disabled={!ready} busy={revise.isPending}>
          Revise
          <ArrowRight />
        </Button>
      </footer>
    </form>
  );
}
