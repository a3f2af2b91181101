// A change that names a provider or an address puts that endpoint in use. Any other amends an endpoint where it is.
import { addressOf, type EndpointName, findEndpoint, providerOf, withoutCredentials } from "../../core/endpoints.ts";
import { HandoverError } from "../../core/errors.ts";
import { PROVIDERS, type Provider } from "../../core/providers.ts";
import { OPENROUTER_URL, type SettingsChange } from "../../core/settings-view.ts";
import { overlay } from "./resolve-settings.ts";
import type { Saved } from "./saved-file.ts";
import { endpointsOf, split, switchEndpoint, whereLastUsed, withEndpoints } from "./switch-endpoint.ts";

/** What the environment and the flags say of the endpoint. `chosen` is a provider that they name, not just imply. */
export type Pinned = EndpointName & { chosen?: Provider };

const OPENROUTER = { baseUrl: OPENROUTER_URL };

export function applyChange(saved: Saved, change: SettingsChange, pinned: Pinned): Saved {
  const { provider, baseUrl, ...fields } = change;
  if (provider === undefined && baseUrl === undefined) return amend(saved, ownerOf(saved, fields, pinned), fields);

  const inForce = endpointInForce(saved, pinned);
  const onlyConfirms = pinned.baseUrl && baseUrl === undefined && provider === providerOf(inForce);
  if (onlyConfirms) return amend(saved, inForce, fields);

  const wanted = destinationOf(saved, change, pinned);
  if (fields.apiKey && !providerOf(wanted)) return withFields(switchEndpoint(saved, OPENROUTER), fields);
  const leavesNoAddress = provider === undefined && !addressOf(wanted);
  if (leavesNoAddress && !fields.apiKey) return withFields(saved, { ...change, apiKey: null });
  return withFields(switchEndpoint(saved, wanted, fields.apiKey), fields);
}

export function withoutEndpoint(saved: Saved, name: EndpointName): Saved {
  const others = saved.otherEndpoints ?? [];
  const forgotten = findEndpoint([saved, ...others], name);
  const [inUse] = split(saved);
  return withEndpoints(
    saved,
    forgotten === saved ? {} : inUse,
    others.filter((endpoint) => endpoint !== forgotten),
  );
}

/** Where a change that names a provider or an address leads. */
function destinationOf(saved: Saved, change: SettingsChange, pinned: Pinned): EndpointName {
  const { provider = pinned.chosen, baseUrl, apiKey } = change;
  if (provider === null) {
    const address = baseUrl === undefined ? saved.baseUrl : (baseUrl ?? undefined);
    return { provider: providerOf({ baseUrl: address }), baseUrl: address };
  }
  if (baseUrl) return { provider, baseUrl };
  if (baseUrl === null || !provider) return { provider: provider ?? saved.provider };
  if (pinned.baseUrl && (pinned.provider ?? provider) === provider) return fitToSave(saved, provider, pinned.baseUrl);
  // A key that comes with a switch is from the provider itself, not for a gateway that was used once.
  const startsAfresh = apiKey && provider !== providerOf(saved) && PROVIDERS[provider].baseUrl;
  return startsAfresh ? { provider } : whereLastUsed(saved, provider);
}

/** Whose key or models these are, when the change does not say. */
function ownerOf(saved: Saved, fields: SettingsChange, pinned: Pinned): EndpointName {
  if (fields.apiKey === undefined || pinned.chosen) return endpointInForce(saved, pinned);
  // An address in the environment does not draw a key to itself: the key may well be another endpoint's.
  return providerOf(saved) ? saved : OPENROUTER;
}

function endpointInForce(saved: Saved, pinned: Pinned): EndpointName {
  const { provider, baseUrl } = overlay(saved, { provider: pinned.provider, baseUrl: pinned.baseUrl });
  return pinned.baseUrl ? fitToSave(saved, provider, pinned.baseUrl) : { provider, baseUrl };
}

/** The environment's address may hold secrets, and does not replace one that the user saved. */
function fitToSave(saved: Saved, provider: Provider | undefined, address: string): EndpointName {
  const known = findEndpoint(endpointsOf(saved), { provider, baseUrl: address });
  return { provider, baseUrl: known?.baseUrl ?? withoutCredentials(address) };
}

/** Changes the key or models of `owner`. The endpoint that the file has in use stays in use, if it has one. */
function amend(saved: Saved, owner: EndpointName, fields: SettingsChange): Saved {
  const [own, rest] = split(fields);
  const others = saved.otherEndpoints ?? [];
  const found = findEndpoint([saved, ...others], owner, fields.apiKey);
  // Until the file names an endpoint, its models are for whichever is in force.
  const isUnbound = !providerOf(saved) && others.length === 0 && !fields.apiKey;
  if (Object.keys(own).length === 0 || found === saved || isUnbound) return withFields(saved, fields);
  if (!addressOf(saved) || !addressOf(owner)) return withFields(switchEndpoint(saved, owner, fields.apiKey), fields);
  const otherEndpoints = [withFields(found ?? owner, own), ...others.filter((endpoint) => endpoint !== found)];
  return { ...withFields(saved, rest), otherEndpoints };
}

function withFields(saved: Saved, change: SettingsChange): Saved {
  if (change.apiKey && !addressOf(saved)) {
    throw new HandoverError({
      code: "invalid-setting",
      problem: "A key is saved for one address, and this provider has none yet.",
      fix: "Send baseUrl together with apiKey.",
      fixOnPage: "Fill in Endpoint too.",
    });
  }
  const named = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  return Object.fromEntries(Object.entries({ ...saved, ...named }).filter(([, value]) => value != null));
}
