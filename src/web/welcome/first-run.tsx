import "./first-run.css";
import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useNavigate } from "react-router";
import type { Project } from "../../core/project.ts";
import type { Demo, SettingsView } from "../../core/settings-view.ts";
import { get, send } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { ConnectPanel } from "./connect-panel.tsx";

const STATIONS = {
  Brief: "Say what you need in your own words, and attach your files.",
  Contract: "What “done” means is fixed before any work starts.",
  Checks: "Code counts the words, matches the citations and plays the app.",
  Receipt: "You get the files, with a record that anyone can check again.",
};

export default function FirstRun({ view, onConnected }: { view: SettingsView; onConnected(): void }) {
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
      <ConnectPanel view={view} onConnected={onConnected} />
      <Demos />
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

function Demos() {
  const navigate = useNavigate();
  const demos = useQuery({ queryKey: ["demos"], queryFn: () => get<Demo[]>("/api/demos") });
  const play = useSingleMutation({
    mutationFn: (name: string) => send<Project>("POST", `/api/demos/${name}`),
    onSuccess: ({ id }) => navigate(`/projects/${id}`),
  });
  if (demos.data?.length === 0) return null;
  return (
    <section className="examples">
      <header>
        <h2 className="heading">Or watch an example</h2>
        <p className="muted">A recorded model, with the checks run for real. No key needed.</p>
      </header>
      <ErrorNotice error={demos.error} />
      <div className="row wrap">
        {demos.data?.map(({ name, title, description }) => (
          <Button
            key={name}
            icon={Play}
            title={description}
            busy={play.isPending && play.variables === name}
            onClick={() => play.mutate(name)}
          >
            {title}
          </Button>
        ))}
      </div>
    </section>
  );
}
