import type { Project } from "../../core/project.ts";
import { plural } from "../../core/words.ts";
import { DownloadMenu } from "../outputs/download-menu.tsx";
import { OutputLabel } from "../outputs/output-label.tsx";
import { Section } from "../ui/section.tsx";
import { StageLink } from "./stage-link.tsx";

export function Outputs({ project }: { project: Project }) {
  const { outputs } = project;
  return (
    <Section id="outputs" title="Outputs" note={outputs.length > 0 && plural(outputs.length, "item")}>
      <ul className="card list">
        {outputs.map((output) => (
          <li key={output.path} className="output-row">
            <StageLink className="list-row" view={{ output: output.path }}>
              <OutputLabel output={output} />
            </StageLink>
            <DownloadMenu project={project} output={output} />
          </li>
        ))}
        {outputs.length === 0 && <li className="list-row muted">No file has been written.</li>}
      </ul>
    </Section>
  );
}
