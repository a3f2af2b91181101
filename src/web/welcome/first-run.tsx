import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound, Laptop, type LucideIcon, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Project } from "../../core/project.ts";
import type { Demo, LocalServer, SettingsChange, TestResult } from "../../core/settings-view.ts";
import { get, send } from "../client/http.ts";
import { useSaveSettings } from "../client/queries.ts";
import { TestSteps } from "../settings/test-button.tsx";
import { Button } from "../ui/button.tsx";
import { Select, TextField } from "../ui/fields.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

const STATIONS = {
  Brief: "Say what you need in your own words, and attach your files.",
  Contract: "What “done” means is fixed before any work starts.",
  Checks: "Code counts the words, matches the citations and plays the app.",
  Receipt: "You get the files, with a record that anyone can check again.",
};

export default function FirstRun() {
  return (
    <>
      <header className="intro">
        <p className="eyebrow">Welcome to Handover</p>
        <h1 className="display">
          Write a brief. Get the work back, <em>with proof.</em>
        </h1>
        <p>
          Agents make your document, slide deck or web app. Nothing is called done until code has checked the real
          files. All it needs is a model.
        </p>
      </header>
      <div className="ways">
        <Way icon={KeyRound} title="Use OpenRouter" about="One key, with good models chosen for each kind of task.">
          <OpenRouterKey />
        </Way>
        <Way icon={Laptop} title="Use a local server" about="Ollama or LM Studio, on the machine that runs Handover.">
          <LocalServers />
        </Way>
        <Way
          icon={Play}
          title="Watch an example"
          about="A recorded model, with the checks run for real. No key needed."
        >
          <Demos />
        </Way>
      </div>
      <p className="muted other-ways">
        Any other OpenAI-compatible endpoint can be set in <Link to="/settings">Settings</Link>.
      </p>
      <ol className="stations" aria-label="How it works">
        {Object.entries(STATIONS).map(([name, about]) => (
          <li key={name}>
            <span className="eyebrow">{name}</span>
            {about}
          </li>
        ))}
      </ol>
    </>
  );
}

function Way({
  icon: Icon,
  title,
  about,
  children,
}: {
  icon: LucideIcon;
  title: string;
  about: string;
  children: ReactNode;
}) {
  return (
    <section className="card padded way">
      <Icon />
      <h2 className="heading">{title}</h2>
      <p className="muted">{about}</p>
      <div className="stack">{children}</div>
    </section>
  );
}

/** The key is tried before it is kept, so that a mistyped one is found here and not in the first project. */
function OpenRouterKey() {
  const save = useSaveSettings();
  const [apiKey, setApiKey] = useState("");
  const change: SettingsChange = { baseUrl: null, apiKey };
  const trial = useMutation({
    mutationFn: () => send<TestResult>("POST", "/api/settings/test", { subject: "cheap", change }),
    onSuccess: ({ passed }) => passed && save.mutate(change),
    meta: { inline: true },
  });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        trial.mutate();
      }}
    >
      <TextField
        label="OpenRouter key"
        type="password"
        placeholder="sk-or-…"
        required
        value={apiKey}
        onChange={(event) => setApiKey(event.target.value)}
      />
      {trial.data?.passed === false && <TestSteps result={trial.data} />}
      <ErrorNotice error={trial.error ?? save.error} />
      <Button type="submit" variant="primary" busy={trial.isPending || save.isPending}>
        Connect
      </Button>
    </form>
  );
}

function LocalServers() {
  const found = useQuery({
    queryKey: ["local-servers"],
    queryFn: () => get<LocalServer[]>("/api/settings/local-servers"),
  });
  if (found.data?.length) return found.data.map((server) => <LocalServerChoice key={server.baseUrl} {...server} />);
  return (
    <>
      <p className="hint" role="status">
        {found.isFetching
          ? "Looking…"
          : "None is running. Start one, load a model that can call tools, and look again."}
      </p>
      <ErrorNotice error={found.error} />
      <Button busy={found.isFetching} onClick={() => found.refetch()}>
        Look again
      </Button>
    </>
  );
}

function LocalServerChoice({ name, baseUrl, models }: LocalServer) {
  const save = useSaveSettings();
  const [chosen, setChosen] = useState<string>();
  const model = chosen ?? models[0];
  if (!model) return <p className="hint">{name} is running, but has no model. Load one, then come back.</p>;
  return (
    <>
      <Select label={`Model in ${name}`} value={model} options={models.map((id) => [id, id])} onChange={setChosen} />
      <ErrorNotice error={save.error} />
      <Button variant="primary" busy={save.isPending} onClick={() => save.mutate({ baseUrl, model })}>
        Use {name}
      </Button>
    </>
  );
}

function Demos() {
  const navigate = useNavigate();
  const demos = useQuery({ queryKey: ["demos"], queryFn: () => get<Demo[]>("/api/demos") });
  const play = useMutation({
    mutationFn: (name: string) => send<Project>("POST", `/api/demos/${name}`),
    onSuccess: ({ id }) => navigate(`/projects/${id}`),
  });
  if (demos.data?.length === 0) return <p className="hint">This installation holds no recording.</p>;
  return (
    <>
      <ErrorNotice error={demos.error} />
      {demos.data?.map(({ name, title, description }) => (
        <Button
          key={name}
          title={description}
          busy={play.isPending && play.variables === name}
          onClick={() => play.mutate(name)}
        >
          {title}
        </Button>
      ))}
    </>
  );
}
