import "./plan.css";
import { Link } from "react-router";
import type { Project, Task } from "../../../core/project.ts";
import { listOf, plural } from "../../../core/words.ts";
import { contractInWords } from "../../kinds/index.ts";
import { formatDuration, formatSpend, formatTokens } from "../../ui/format.ts";
import { Notice, Words } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";
import { LOOKS, Mark, Status } from "../../ui/status.tsx";
import { StageLink } from "../stage-link.tsx";
import { useView } from "../use-view.ts";
import { layOut } from "./layout.ts";

const BOX = { width: 224, height: 82 };
const STEP = { x: 268, y: 98 };

export function Plan({ project }: { project: Project }) {
  const { tasks, brief, followUp, contractChanges, attachments } = project;
  const { view } = useView();
  const chosen = tasks.find(({ key }) => key === view.task);
  return (
    <Section id="plan" title="Plan" note={tasks.length > 0 && plural(tasks.length, "task")}>
      <div className="card list rows">
        <dl className="facts padded">
          <Fact name="Brief" lines={[brief]} />
          <Fact name="Attachments" lines={attachments.length ? [listOf(attachments)] : []} />
          <Fact name="Follow-up" lines={followUp ? [followUp] : []} />
          <Fact name="Contract changed" lines={contractChanges} />
        </dl>
        {tasks.length > 0 && <TaskGraph tasks={tasks} chosen={chosen} />}
        {chosen && <TaskDetail task={chosen} />}
      </div>
    </Section>
  );
}

function Fact({ name, lines }: { name: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd>{lines.join("\n")}</dd>
    </>
  );
}

function TaskGraph({ tasks, chosen }: { tasks: Task[]; chosen?: Task }) {
  const { withTask } = useView();
  const boxes = layOut(tasks).map(({ task, column, row }) => ({ task, left: column * STEP.x, top: row * STEP.y }));
  const size = {
    width: Math.max(...boxes.map(({ left }) => left)) + BOX.width,
    height: Math.max(...boxes.map(({ top }) => top)) + BOX.height,
  };
  const edges = boxes.flatMap((to) =>
    boxes
      .filter(({ task }) => to.task.dependsOn.includes(task.key))
      .map((from) => {
        const [fromY, toY, bend] = [
          from.top + BOX.height / 2,
          to.top + BOX.height / 2,
          to.left - (STEP.x - BOX.width) / 2,
        ];
        return `M${from.left + BOX.width} ${fromY}H${to.left - STEP.x + BOX.width}C${bend} ${fromY} ${bend} ${toY} ${to.left} ${toY}`;
      }),
  );
  return (
    <div className="graph">
      <div style={size}>
        <svg {...size} aria-hidden="true">
          <path d={edges.join("")} />
        </svg>
        {boxes.map(({ task, left, top }) => (
          <Link
            key={task.key}
            className="card task"
            style={{ left, top, ...BOX }}
            replace
            to={withTask(task === chosen ? undefined : task.key)}
            aria-current={task === chosen}
          >
            <Mark look={LOOKS[task.status]} />
            <strong>{task.title}</strong>
            <span className="row">
              <span className="hint clip grow">{task.role}</span>
              {task.tokens.total > 0 && <span className="measure">{formatSpend(task)}</span>}
            </span>
          </Link>
        ))}
      </div>
    </div>
  );
}

function TaskDetail({ task }: { task: Task }) {
  const spent = [
    task.startedAt && formatDuration(task.startedAt, task.endedAt),
    formatTokens(task.tokens.total),
    task.cost !== null && formatSpend(task),
    task.repairs > 0 && plural(task.repairs, "repair"),
  ];
  return (
    <div className="stack padded">
      <header className="row wrap">
        <h3>{task.title}</h3>
        <Status look={LOOKS[task.status]} />
        <span className="grow" />
        <span className="measure">{spent.filter(Boolean).join(" · ")}</span>
      </header>
      {task.failure && (
        <Notice tone="bad">
          <Words text={task.failure.problem} />
        </Notice>
      )}
      <dl className="facts">
        <Fact name="Instruction" lines={[task.instruction]} />
        <Fact
          name="Agent"
          lines={[
            `${task.role}, on the ${task.tier} model${task.skills.length ? `, with ${listOf(task.skills)}` : ""}`,
          ]}
        />
        <Fact name="Contract" lines={task.contract ? contractInWords(task.contract) : []} />
        {task.files.length > 0 && (
          <>
            <dt>Wrote</dt>
            <dd className="row wrap">
              {task.files.map((path) => (
                <StageLink key={path} className="chip" view={{ output: path }}>
                  {path}
                </StageLink>
              ))}
            </dd>
          </>
        )}
        {task.summary && (
          <>
            <dt>Its own account, which is no evidence</dt>
            <dd className="opinion">{task.summary}</dd>
          </>
        )}
      </dl>
    </div>
  );
}
