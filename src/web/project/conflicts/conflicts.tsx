import "./conflicts.css";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { lazy, type ReactNode } from "react";
import type { Conflict, Settlement } from "../../../core/changes.ts";
import type { Project } from "../../../core/project.ts";
import { plural } from "../../../core/words.ts";
import { downloadUrl } from "../../client/addresses.ts";
import { download } from "../../client/download.ts";
import { RequestError } from "../../client/http.ts";
import { useAction } from "../../client/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { formatBytes } from "../../ui/format.ts";
import { Boundary, Loaded } from "../../ui/loaded.tsx";
import { ErrorNotice, Notice, Words } from "../../ui/notice.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { LOOKS, Status } from "../../ui/status.tsx";
import { useUnsent } from "../../ui/use-unsent.ts";
import { outputAt } from "../../viewers/output-at.ts";
import { exactText } from "../editing/file-text.ts";
import { asStored, asTyped } from "../editing/lines.ts";
import { focusStage } from "../stage-link.tsx";
import { type CombinedText, keyOf } from "./combined-text.ts";

const Differences = lazy(() => import("./differences.tsx"));

/** Changes that could not be merged, with the ways to settle each. An earlier revision's can only be looked at. */
export default function Conflicts({ project, current }: { project: Project; current: boolean }) {
  const { conflicts } = project;
  return (
    <Scroller label="What happened">
      <div className="statement conflicts">
        <Status look={{ ...LOOKS.waiting, word: plural(conflicts.length, "conflict") }} />
        <h2 className="heading">Not every change could be merged.</h2>
        <p className="muted">
          Nothing is lost. The work can be accepted once you have said what stays.
          {current &&
            conflicts.every(({ by }) => by === "task") &&
            " Or press Resume, to have the later task merge them."}
        </p>
        {conflicts.map((conflict) => (
          <ConflictCard
            key={conflict.otherPath ?? conflict.path}
            project={project}
            conflict={conflict}
            open={current}
          />
        ))}
      </div>
    </Scroller>
  );
}

type CardProps = { project: Project; conflict: Conflict; open: boolean };

function ConflictCard({ project, conflict, open }: CardProps) {
  const { path, otherPath, problem } = conflict;
  const texts = useQuery({
    queryKey: ["project", project.id, "conflict", project.runId, path, otherPath],
    queryFn: async () => {
      if (otherPath === null) return null;
      // One side may be a folder.
      const textOf = (file: string) => exactText(project, file).catch(nullIfMissing);
      const [current, other] = await Promise.all([textOf(path), textOf(otherPath)]);
      return current === null || other === null ? null : { current, other };
    },
    staleTime: "static",
  });
  return (
    <article className="card conflict" aria-label={`Conflict in ${path}`}>
      <header>
        <h3>{path}</h3>
        <p className="muted">
          <Words text={problem} />
        </p>
      </header>
      <Loaded query={texts}>
        {(both) => <Versions project={project} conflict={conflict} open={open} texts={both} />}
      </Loaded>
    </article>
  );
}

function Versions({
  project,
  conflict,
  open,
  texts,
}: CardProps & { texts: { current: string; other: string } | null }) {
  const { path, otherPath, by } = conflict;
  const name = otherPath ?? path;
  const [combined, setCombined, forget] = useUnsent<CombinedText | null>(keyOf(project.id, conflict), null);
  const settle = useAction(project.id, "/conflicts", {
    inline: true,
    onDone: () => {
      forget();
      focusStage();
    },
  });
  const keep = (kept: Settlement["keep"]) => settle.mutate({ path: name, keep: kept } satisfies Settlement);
  const combining = open && texts !== null && combined !== null;
  const otherLabel = by === "user" ? "Yours" : "The other";

  function discard() {
    const untouched = !combined || combined.text === asTyped(combined.from);
    if (untouched || confirm("Discard the combined text?")) forget();
  }

  const choices = (
    <>
      {texts && (
        <Button
          className="combine"
          onClick={() => setCombined({ conflict, text: asTyped(texts.current), from: texts.current })}
        >
          Combine by hand
        </Button>
      )}
      <Button busy={settle.isPending} onClick={() => keep("current")}>
        Keep the current
      </Button>
      <Button busy={settle.isPending} onClick={() => keep("other")}>
        {otherPath === null ? "Remove the file" : `Keep ${otherLabel.toLowerCase()}`}
      </Button>
    </>
  );
  const whileCombining = (
    <>
      <span className="hint grow">The combined text takes the place of both.</span>
      <Button onClick={discard}>Discard</Button>
      <Button type="submit" variant="primary" busy={settle.isPending}>
        Save and check
      </Button>
    </>
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (combining) keep({ content: asStored(combined.text, texts.current) });
      }}
    >
      {texts ? (
        <Boundary>
          <Differences
            path={path}
            first={{
              label: combining ? "Combined" : "Current",
              text: combining ? combined.text : asTyped(texts.current),
            }}
            second={{ label: otherLabel, text: asTyped(texts.other) }}
            onChange={combining ? (text) => setCombined({ ...combined, text }) : undefined}
          />
        </Boundary>
      ) : (
        <ul className="versions">
          <Version label="Current">
            <FileDownload project={project} path={path} />
          </Version>
          <Version label={otherLabel}>
            {otherPath === null ? <p>The file is removed.</p> : <FileDownload project={project} path={otherPath} />}
          </Version>
        </ul>
      )}
      {open && (
        <footer>
          <ErrorNotice error={settle.error} />
          {combining && combined.from !== texts.current && (
            <Notice tone="warn">{path} has changed since you began. Saving replaces that change.</Notice>
          )}
          <div className="row wrap">{combining ? whileCombining : choices}</div>
        </footer>
      )}
    </form>
  );
}

function Version({ label, children }: { label: string; children: ReactNode }) {
  return (
    <li>
      <p className="eyebrow">{label}</p>
      {children}
    </li>
  );
}

function FileDownload({ project, path }: { project: Project; path: string }) {
  const output = outputAt(project, path);
  return (
    <p className="row wrap">
      <Button icon={Download} onClick={() => download(output.id ? downloadUrl(project, output) : output.url)}>
        Download {output.name}
      </Button>
      {output.size > 0 && <span className="measure">{formatBytes(output.size)}</span>}
    </p>
  );
}

function nullIfMissing(error: unknown): null {
  if (error instanceof RequestError && error.status === 404) return null;
  throw error;
}
