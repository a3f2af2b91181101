import "./signals.css";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Bell, MessageCircleQuestion, ShieldQuestion } from "lucide-react";
import { Link } from "react-router";
import type { Signal } from "../../core/signal.ts";
import { send } from "../client/http.ts";
import { projectQuery } from "../client/queries.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { Words } from "../ui/notice.tsx";

const KINDS = {
  decision: { word: "Decision", icon: MessageCircleQuestion, tone: "warn" },
  approval: { word: "Approval", icon: ShieldQuestion, tone: "warn" },
  notice: { word: "Notice", icon: Bell, tone: "quiet" },
};

/** `linked` names the project, for use away from its page. */
export function SignalCard({ signal, linked }: { signal: Signal; linked?: boolean }) {
  const client = useQueryClient();
  const answer = useSingleMutation({
    mutationFn: (option: string) => send<Signal>("POST", `/api/signals/${signal.id}/answer`, { option }),
    onSettled: () => client.invalidateQueries(),
  });
  const { word, icon: Icon, tone } = KINDS[signal.kind];
  return (
    <article className="signal card" data-tone={tone} aria-label={word}>
      <Icon />
      <div className="grow">
        <p className="hint clip">
          {word}
          {linked && <ProjectLink id={signal.projectId} />}
          {signal.expiresAt &&
            ` · expires at ${new Date(signal.expiresAt).toLocaleTimeString("en-GB", { timeStyle: "short" })}`}
        </p>
        <p className="signal-question">
          <Words text={signal.question} />
        </p>
      </div>
      <div className="row wrap">
        {signal.options.map((option) => (
          <Button
            key={option}
            disabled={answer.isPending}
            busy={answer.isPending && answer.variables === option}
            onClick={() => answer.mutate(option)}
          >
            {option}
          </Button>
        ))}
      </div>
    </article>
  );
}

function ProjectLink({ id }: { id: string }) {
  const title = useQuery(projectQuery(id)).data?.title;
  return (
    <>
      {" · "}
      <Link to={`/projects/${id}`}>{title ?? "Open the project"}</Link>
    </>
  );
}
