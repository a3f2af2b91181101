import { useQuery } from "@tanstack/react-query";
import type { LocalServer, SettingsView } from "../../core/settings-view.ts";
import { get } from "../client/http.ts";
import { useUnsentSettings } from "../settings/use-unsent-settings.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { choicesFor, chosenAmong, mayUseLocalServer, NO_LOCAL_SERVER } from "./choices.ts";
import { ConnectForm, type Typed } from "./connect-form.tsx";

export function ConnectPanel({ view, onConnected }: { view: SettingsView; onConnected(): void }) {
  const servers = useQuery({
    queryKey: ["local-servers"],
    queryFn: () => get<LocalServer[]>("/api/settings/local-servers"),
    enabled: mayUseLocalServer(view),
  });
  // Each choice has its own fields, so that a key typed for one provider is never sent to another.
  const [unsent, keep, forget] = useUnsentSettings<Record<string, string>>("connect");
  const choices = choicesFor(view, servers.data ?? []);
  const choice = chosenAmong(choices, view, unsent.choice);
  const nameOf = (field: keyof Typed) => `${choice.id} ${field}`;
  const typed = {
    baseUrl: unsent[nameOf("baseUrl")],
    apiKey: unsent[nameOf("apiKey")],
    model: unsent[nameOf("model")],
  };
  return (
    <section className="card connect" aria-label="Connect a model">
      <fieldset className="choices">
        <legend className="eyebrow">Your model comes from</legend>
        {choices.map(({ id, name, about }) => (
          <label key={id} className="choice">
            <input type="radio" name="provider" checked={id === choice.id} onChange={() => keep({ choice: id })} />
            <span className="two-lines">
              <strong>{name}</strong> <span className="hint">{about}</span>
            </span>
          </label>
        ))}
        {view.locked.provider && <p className="hint">Set by {view.locked.provider} in the environment.</p>}
      </fieldset>
      {choice === NO_LOCAL_SERVER || choice.server?.models.length === 0 ? (
        <div className="stack connect-form">
          <h2 className="heading">{choice.server ? `${choice.name} has no model` : "No local server is running"}</h2>
          <p className="muted" role="status">
            {choice.server
              ? "Load a model that can call tools, and look again."
              : "Start Ollama, LM Studio or llama.cpp on the machine that runs Handover, load a model that can call tools, and look again. For one on another port or machine, choose Other endpoint."}
          </p>
          <ErrorNotice error={servers.error} />
          <div className="row">
            <Button busy={servers.isFetching} onClick={() => servers.refetch()}>
              Look again
            </Button>
          </div>
        </div>
      ) : (
        <ConnectForm
          key={choice.id}
          view={view}
          choice={choice}
          typed={typed}
          onType={(field, value) => keep({ choice: choice.id, [nameOf(field)]: value })}
          onConnected={() => {
            forget();
            onConnected();
          }}
        />
      )}
    </section>
  );
}
