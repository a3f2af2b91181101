import { useQuery } from "@tanstack/react-query";
import type { LocalServer, SettingsView } from "../../core/settings-view.ts";
import { get } from "../client/http.ts";
import { draftOf, type EndpointFields, lastUsedWith } from "../settings/endpoint-on-show.ts";
import { useUnsentEndpoint } from "../settings/use-typed-settings.ts";
import { useUnsentSettings } from "../settings/use-unsent-settings.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { choicesFor, chosenAmong, decidedBy, mayUseLocalServer, NO_LOCAL_SERVER } from "./choices.ts";
import { ConnectForm } from "./connect-form.tsx";

export function ConnectPanel({ view, onConnected }: { view: SettingsView; onConnected(): void }) {
  const servers = useQuery({
    queryKey: ["local-servers"],
    queryFn: () => get<LocalServer[]>("/api/settings/local-servers"),
    enabled: mayUseLocalServer(view),
  });
  // Each choice has its own fields, so that a key typed for one provider is never sent to another.
  const [unsent, keep, forget] = useUnsentSettings<Record<string, string>>("connect");
  const [, , forgetInSettings] = useUnsentEndpoint();
  const choices = choicesFor(view, servers.data ?? []);
  const choice = chosenAmong(choices, view, unsent.choice);
  const prefix = `${choice.id} `;
  const kept = Object.entries(unsent).filter(([name]) => name.startsWith(prefix));
  const draft = draftOf(
    view,
    lastUsedWith(view, choice.provider),
    Object.fromEntries(kept.map(([name, value]) => [name.slice(prefix.length), value])),
  );
  const type = (fields: EndpointFields) => {
    const entries = Object.entries({ ...draft, ...fields }).map(([field, value]) => [prefix + field, value]);
    const ofOthers = Object.entries(unsent).filter(([name]) => !name.startsWith(prefix));
    keep({ ...Object.fromEntries([...ofOthers, ...entries]), choice: choice.id });
  };
  return (
    <section className="card connect" aria-label="Connect a model">
      <fieldset className="choices">
        <legend className="eyebrow">Your model comes from</legend>
        {choices.map(({ id, name, about }) => (
          <label key={id} className="choice">
            <input
              type="radio"
              name="provider"
              checked={id === choice.id}
              onChange={() => keep({ ...unsent, choice: id })}
            />
            <span className="two-lines">
              <strong>{name}</strong> <span className="hint">{about}</span>
            </span>
          </label>
        ))}
        {decidedBy(view) && <p className="hint">Set by {decidedBy(view)} in the environment.</p>}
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
          draft={draft}
          onType={type}
          onConnected={() => {
            forget();
            // Saved later, what was typed in Settings would undo this connection.
            forgetInSettings();
            onConnected();
          }}
        />
      )}
    </section>
  );
}
