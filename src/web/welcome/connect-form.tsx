import { ChevronRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { PROVIDERS } from "../../core/providers.ts";
import type { SettingsView } from "../../core/settings-view.ts";
import { faultOfField } from "../client/faults.ts";
import { KEY_IS_SAVED, lockOf } from "../settings/draft.tsx";
import { type EndpointDraft, type EndpointFields, endpointOnShow } from "../settings/endpoint-on-show.ts";
import { Button } from "../ui/button.tsx";
import { Select, TextField } from "../ui/fields.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { Choice } from "./choices.ts";
import { ConnectionFailed } from "./connection-report.tsx";
import { ModelField } from "./model-field.tsx";
import { useConnect } from "./use-connection.ts";

type Props = {
  view: SettingsView;
  choice: Choice;
  draft: EndpointDraft;
  onType(fields: EndpointFields): void;
  onConnected(): void;
};

export function ConnectForm({ view, choice, draft, onType, onConnected }: Props) {
  const { provider, name, keys, server } = choice;
  const { attempt, cancel } = useConnect(onConnected);
  const { values: shown, hasKey, request: change } = endpointOnShow(view, completed(view, choice, draft));
  const values = { baseUrl: shown.baseUrl ?? "", apiKey: draft.apiKey ?? "", model: shown.model ?? "" };
  const [startsWithAddress] = useState(values.baseUrl !== "");
  const failure = attempt.data?.failure;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (failure || attempt.error) leadToFault(form.current);
  }, [failure, attempt.error]);

  const labels = {
    baseUrl: "Endpoint",
    apiKey: provider === "compatible" ? "API key" : `${name} key`,
    model: provider === "azure" ? "Deployment" : "Model",
  };
  const field = (setting: keyof typeof values) => ({
    label: labels[setting],
    value: values[setting],
    spellCheck: false,
    fault: faultOfField(attempt.error, setting, labels[setting]),
    ...(failure?.field === setting && { "aria-invalid": true }),
    ...lockOf(view, setting),
    // An empty key field leaves the saved key alone.
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      onType({ [setting]: value.trim() ? value : setting === "apiKey" ? undefined : null }),
  });
  const ownAddress = PROVIDERS[provider].baseUrl;
  const key = (
    <TextField
      type="password"
      autoComplete="new-password"
      required={provider !== "compatible" && !hasKey}
      placeholder={hasKey ? KEY_IS_SAVED : provider === "compatible" ? "If it needs one" : keys?.placeholder}
      hint={<KeyHint url={keys?.url} />}
      {...field("apiKey")}
    />
  );

  return (
    <form
      ref={form}
      className="stack connect-form"
      onSubmit={(event) => {
        event.preventDefault();
        attempt.mutate(change);
      }}
    >
      <h2 className="heading">Connect {choice.id === "compatible" ? "an endpoint" : name}</h2>
      {!ownAddress && !server && (
        <TextField
          required
          inputMode="url"
          {...ADDRESS_HELP[provider === "azure" ? "azure" : "other"]}
          {...field("baseUrl")}
        />
      )}
      {(!server || failure?.field === "apiKey" || values.apiKey) && key}
      {/* Before Model, whose suggestions are the first request to carry the key. */}
      {ownAddress && (
        <details className="fold gateway" open={startsWithAddress}>
          <summary>
            <ChevronRight className="chevron" /> Through a gateway
          </summary>
          <TextField
            inputMode="url"
            placeholder={ownAddress}
            hint={`An address that passes requests on to ${name}. The key is sent there instead.`}
            {...field("baseUrl")}
          />
        </details>
      )}
      {server && !view.locked.model ? (
        <Select
          label={`Model in ${name}`}
          hint="It must be able to call tools. One that also takes pictures can review decks."
          value={values.model}
          options={server.models.map((id) => [id, id])}
          onChange={(id) => onType({ model: id })}
        />
      ) : (
        <ModelField provider={provider} change={change} {...field("model")} />
      )}
      {attempt.data && (
        <ConnectionFailed
          connection={attempt.data}
          onUseOnly={(model) => {
            onType({ model });
            attempt.mutate({ ...change, model, cheapModel: null, standardModel: null, strongModel: null });
          }}
        />
      )}
      <ErrorNotice error={attempt.error} labels={labels} />
      <div className="row wrap connect-action">
        <Button type="submit" variant="primary" busy={attempt.isPending}>
          Connect
        </Button>
        <p className="hint grow" role="status">
          {attempt.isPending
            ? `Trying a reply, a tool call and a picture.${server ? " Loading a model can take a minute." : ""}`
            : "Tries a reply, a tool call and a picture, then saves."}
        </p>
        {attempt.isPending && (
          <Button variant="quiet" onClick={cancel}>
            Cancel
          </Button>
        )}
      </div>
    </form>
  );
}

const ADDRESS_HELP = {
  azure: {
    placeholder: "https://my-resource.openai.azure.com",
    hint: "As the Azure portal shows it, with or without a path.",
  },
  other: { placeholder: "https://example.com/v1", hint: "It usually ends in /v1." },
};

function KeyHint({ url }: { url: string | undefined }) {
  return (
    <>
      Kept in your data folder, and sent only to this endpoint.{" "}
      {url && (
        <a href={url} target="_blank" rel="noreferrer">
          Get a key
        </a>
      )}
    </>
  );
}

/** What the choice or the address already says, and so need not be typed. */
function completed(view: SettingsView, { server }: Choice, typed: EndpointDraft): EndpointDraft {
  const draft = { ...typed, ...(server && { baseUrl: server.baseUrl }) };
  const { baseUrl = "", model } = endpointOnShow(view, draft).values;
  if (server) return { ...draft, model: server.models.find((id) => id === model) ?? server.models[0] };
  // The address of one deployment, as the Azure portal gives it, names that deployment.
  const deployment = /\/deployments\/([^/?]+)/.exec(baseUrl)?.[1];
  return deployment ? { model: deployment, ...draft } : draft;
}

/** The Connect button lost the focus while it was busy, so it goes to the field to correct, or back there. */
function leadToFault(form: HTMLFormElement | null): void {
  const field = form?.querySelector<HTMLElement>("[aria-invalid]:enabled");
  field?.closest("details")?.setAttribute("open", "");
  (field ?? form?.querySelector<HTMLElement>("[type=submit]"))?.focus();
  form?.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
}
