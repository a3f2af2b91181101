import { useQueryClient } from "@tanstack/react-query";
import { addressOf, type EndpointName, findEndpoint, modelsOf, providerOf } from "../../core/endpoints.ts";
import { PROVIDER_IDS, PROVIDERS, type Provider } from "../../core/providers.ts";
import type { SettingsView } from "../../core/settings-view.ts";
import { withQuery } from "../client/addresses.ts";
import { request } from "../client/http.ts";
import { settingsQuery } from "../client/queries.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { fieldOf, Group, KeySetting, NumberSetting, TextSetting, useDraft } from "./draft.tsx";
import { Tested } from "./test-button.tsx";

const TIERS = [
  { subject: "cheap", hint: "Short, routine tasks." },
  { subject: "standard", hint: "Most writing and building." },
  { subject: "strong", hint: "The hardest tasks." },
  { subject: "vision", hint: "Looks at slides, screenshots and scans. Decks need one, unless you waive their review." },
] as const;

const PROVIDER_OPTIONS = PROVIDER_IDS.map((id) => [id, PROVIDERS[id].name] as const);

export function ModelSettings() {
  const draft = useDraft();
  const { view, values, chooseProvider } = draft;
  const { provider } = values;
  const defaults = modelsOf(provider, { model: values.model });
  return (
    <Group
      title="Models"
      about="A provider, or any OpenAI-compatible endpoint. Each task is given the tier that it needs."
    >
      <Select value={provider} options={PROVIDER_OPTIONS} {...fieldOf(draft, "provider")} onChange={chooseProvider} />
      <TextSetting name="baseUrl" placeholder={PROVIDERS[provider].baseUrl} hint={endpointHint(provider)} />
      <KeySetting
        name="apiKey"
        placeholder={view.endpoints.some(({ hasKey }) => hasKey) ? "None for this endpoint" : "None"}
        hint="Sent only to this endpoint, and never shown again."
      />
      <TextSetting
        name="model"
        hint={
          provider === "azure"
            ? "The name of a deployment, for every tier that has none of its own."
            : "For every text tier that has none of its own."
        }
      />
      {TIERS.map(({ subject, hint }) => (
        <Tested key={subject} name={`the ${subject} model`} subject={subject}>
          <TextSetting name={`${subject}Model`} hint={hint} placeholder={defaults[subject] ?? "None"} />
        </Tested>
      ))}
      <div className="fields">
        <NumberSetting name="contextTokens" placeholder="As the endpoint says" />
        <NumberSetting name="maxOutputTokens" placeholder="As the model allows" />
      </div>
      <OtherEndpoints />
    </Group>
  );
}

function endpointHint(provider: Provider): string {
  if (provider === "azure") return "Your resource's address, as the Azure portal shows it.";
  if (provider === "compatible") return "An address that ends in /v1.";
  return `Leave it empty, unless you reach ${PROVIDERS[provider].name} through a gateway.`;
}

function OtherEndpoints() {
  const { view, values, request: change, chooseEndpoint } = useDraft();
  const client = useQueryClient();
  const forget = useSingleMutation({
    mutationFn: async (name: EndpointName): Promise<SettingsView> =>
      (await request(withQuery("/api/settings/endpoints", name), { method: "DELETE" })).json(),
    onSuccess: (next) => client.setQueryData(settingsQuery.queryKey, next),
  });
  const onShow = findEndpoint(view.endpoints, values, change.apiKey);
  const others = view.endpoints.filter((endpoint) => endpoint !== onShow);
  if (others.length === 0) return null;
  const inForce = findEndpoint(view.endpoints, view.values);
  const canSwitch = !view.locked.provider && !view.locked.baseUrl;
  return (
    <section className="other-endpoints" aria-label="Other endpoints">
      <h3 className="eyebrow">Kept for other endpoints</h3>
      <ul>
        {others.map((endpoint) => {
          const provider = providerOf(endpoint) ?? "compatible";
          const name = { provider, baseUrl: endpoint.baseUrl };
          const where = new URL(addressOf(endpoint) ?? "").host;
          return (
            <li key={`${provider} ${where}`} className="row wrap">
              <span className="two-lines grow">
                {PROVIDERS[provider].name}
                <span className="measure">
                  {[where, endpoint.hasKey && "key saved", endpoint.model].filter(Boolean).join(" · ")}
                </span>
              </span>
              {canSwitch && (
                <Button aria-label={`Use ${where}`} onClick={() => chooseEndpoint(endpoint)}>
                  Use
                </Button>
              )}
              {endpoint !== inForce && (
                <Button variant="quiet" aria-label={`Forget ${where}`} onClick={() => forget.mutate(name)}>
                  Forget
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
