import { type ComponentProps, useId } from "react";
import type { OfferedModels } from "../../core/connection.ts";
import { PROVIDERS, type Provider } from "../../core/providers.ts";
import type { SettingsChange } from "../../core/settings-view.ts";
import { listOf, plural } from "../../core/words.ts";
import { send } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { TextField } from "../ui/fields.tsx";

type Props = ComponentProps<typeof TextField> & { provider: Provider; change: SettingsChange };

/** Suggests the endpoint's own models. They are asked for on focus: sooner, the key would go to half-typed addresses. */
export function ModelField({ provider, change, ...field }: Props) {
  const listId = useId();
  const offered = useSingleMutation({
    mutationFn: () => send<OfferedModels>("POST", "/api/settings/models", change),
    meta: { inline: true },
  });
  const models = offered.data?.models ?? [];
  const { required, placeholder, hint } = helpFor(provider);
  return (
    <>
      <TextField
        list={listId}
        required={required}
        placeholder={placeholder}
        hint={models.length > 0 ? `${hint} The endpoint lists ${plural(models.length, "model")}.` : hint}
        onFocus={() => offered.mutate()}
        {...field}
      />
      <datalist id={listId}>
        {models.map((id) => (
          <option key={id} value={id} />
        ))}
      </datalist>
    </>
  );
}

function helpFor(provider: Provider) {
  const { models } = PROVIDERS[provider];
  if (!models) return { required: true, hint: "One that can call tools." };
  if (provider === "azure") {
    return { required: true, placeholder: models.standard, hint: "The name that you gave the deployment." };
  }
  const names = [models.cheap, models.standard, models.strong].map((id) => id.replace(/^.*\//, ""));
  return { placeholder: "Chosen for each task", hint: `Left empty, a task gets ${listOf(names, "disjunction")}.` };
}
