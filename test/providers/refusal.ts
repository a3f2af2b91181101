/** A request that broke a provider's rule. `details` go into the provider's error object; `body` replaces all of it. */
export class Refusal extends Error {
  constructor(status, message, details = {}, body = undefined) {
    super(message);
    Object.assign(this, { status, details, body });
  }
}

/** Most rules are answered with a 400. */
export function demand(holds, message, details = {}) {
  if (!holds) throw new Refusal(400, message, details);
}

/** The first field of `object` that is not among `known`, a list of names with spaces between. */
export function unknownField(object, known) {
  const names = known.split(/\s+/);
  return Object.keys(object ?? {}).find((field) => !names.includes(field));
}
