import { lazy, useDeferredValue, useEffect, useRef, useState } from "react";
import { extensionOf } from "../../../core/paths.ts";
import type { Project } from "../../../core/project.ts";
import type { Activity } from "../../../core/trace.ts";
import { Boundary } from "../../ui/loaded.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { LOOKS, Mark } from "../../ui/status.tsx";
import { useActivity, useEvents } from "../stream.tsx";

const Document = lazy(() => import("../../viewers/markdown/document.tsx"));

type Draft = NonNullable<Activity["draft"]>;

/** A run under way: what each agent is doing, and the file that is being written. */
export function Live({ project }: { project: Project }) {
  const activityOf = useActivity();
  const drafts = project.tasks.flatMap((task) => activityOf(task)?.draft ?? []);
  // The last draft stays while its agent goes on to other things.
  const [kept, keep] = useState<Draft>();
  const draft = drafts.find(({ path }) => path === kept?.path) ?? drafts[0] ?? kept;
  if (draft !== kept) keep(draft);
  return (
    <div className="live">
      <Scroller className="agents" label="Agents">
        <ol>
          <li>
            <Mark look={project.status === "planning" ? LOOKS.planning : LOOKS.done} />
            <span>Plan the work</span>
            <span className="hint clip">
              {project.status === "planning" ? "Reading the brief" : "The contract is fixed"}
            </span>
          </li>
          {project.tasks.map((task) => (
            <li key={task.key} data-status={task.status}>
              <Mark look={LOOKS[task.status]} />
              <span>{task.title}</span>
              <span className="hint clip">
                {task.role} · {activityOf(task)?.doing ?? LOOKS[task.status].word.toLowerCase()}
              </span>
            </li>
          ))}
        </ol>
      </Scroller>
      <div className="viewer">
        {draft ? <GrowingDraft project={project} draft={draft} /> : <BeforeDraft project={project} />}
      </div>
    </div>
  );
}

function BeforeDraft({ project }: { project: Project }) {
  const recent = useEvents()
    .slice(-200)
    .filter(({ runId, kind }) => runId === project.runId && kind !== "model")
    .slice(-7);
  return (
    <Scroller label="Progress">
      <div className="statement">
        <h2 className="eyebrow">{project.followUp ? "Your follow-up" : "Your brief"}</h2>
        <p className="brief">{project.followUp ?? project.brief}</p>
        <h2 className="eyebrow">Just now</h2>
        <ol className="ticker measure">
          {recent.map(({ seq, message }) => (
            <li key={seq} className="clip">
              {message}
            </li>
          ))}
          <li className="caret" aria-hidden />
        </ol>
      </div>
    </Scroller>
  );
}

/** Half a link, and a mark whose footnote is not written yet, would show as raw Markdown. */
function withoutLooseEnds(markdown: string): string {
  return markdown
    .replace(/\[([^[\]\n]*)\]\([^)\n]*$/, "$1")
    .replace(/\[\^[\w-]+\](?!:)/g, (mark) => (markdown.includes(`${mark}:`) ? mark : ""));
}

/** Keeps the newest words in view, until the reader scrolls away from them. */
function GrowingDraft({ project, draft }: { project: Project; draft: Draft }) {
  const text = useDeferredValue(draft.text);
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);
  // biome-ignore lint/correctness/useExhaustiveDependencies: more text means further to scroll
  useEffect(() => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [text]);
  return (
    <>
      <p className="viewer-bar draft-bar">
        <span className="measure clip grow">{draft.path}</span>
        <span className="eyebrow">Draft, not yet checked</span>
      </p>
      <Scroller
        className="draft"
        label="Draft"
        ref={scroller}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 120;
        }}
      >
        <Boundary>
          {extensionOf(draft.path) === "md" ? (
            <Document id={project.id} revision={project.revision} path={draft.path} text={withoutLooseEnds(text)} />
          ) : (
            <pre className="plain-text caret">{text}</pre>
          )}
        </Boundary>
      </Scroller>
    </>
  );
}
