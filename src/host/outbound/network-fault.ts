export type NetworkProblem = { cause: "certificate" | "proxy"; problem: string; fix: string };

/** Carries its wording through whatever wraps it: fetch, an SDK, the MCP client. */
export class NetworkFault extends Error {
  override readonly name = "NetworkFault";
  readonly wording: NetworkProblem;

  constructor(wording: NetworkProblem) {
    super(wording.problem);
    this.wording = wording;
  }
}

const TRUST_FIX =
  "If your company inspects traffic or signs its own certificates, set NODE_EXTRA_CA_CERTS to its root certificate " +
  "(a PEM file) in the shell that starts Handover, and restart: Node reads it only at start.";

/** OpenSSL's codes for a chain that ends in no trusted root. */
const UNTRUSTED_CERTIFICATE =
  /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|CERT_UNTRUSTED|CERT_SIGNATURE_FAILURE/;

/** Words a certificate error, or a proxy that is down or refuses. Null for any other error. */
export function networkFault(error: unknown): NetworkProblem | null {
  for (const link of causesOf(error)) {
    const wording = link instanceof NetworkFault ? link.wording : certificateProblem(link);
    if (wording) return wording;
  }
  return null;
}

/** What to do about the same faults in another program, such as npm, of which there is only the log. */
export function networkFixIn(log: string): string | undefined {
  if (UNTRUSTED_CERTIFICATE.test(log)) return TRUST_FIX;
  if (!/\bE407\b|\b407 Proxy|(code|status):? 407\b/i.test(log)) return undefined;
  return "The proxy asks for a password. Set HTTPS_PROXY to http://user:password@host:port, and restart Handover.";
}

/** An error and all beneath it, outermost first. */
export function causesOf(error: unknown): NodeJS.ErrnoException[] {
  const found = new Set<Error>(error instanceof Error ? [error] : []);
  for (const link of found) {
    const beneath = [link.cause, ...(link instanceof AggregateError ? link.errors : [])];
    for (const cause of beneath) if (cause instanceof Error) found.add(cause);
  }
  return [...found];
}

function certificateProblem({ code, message }: NodeJS.ErrnoException): NetworkProblem | null {
  const worded = (problem: string, fix: string): NetworkProblem => ({ cause: "certificate", problem, fix });
  if (UNTRUSTED_CERTIFICATE.test(String(code))) {
    // Newer versions of Node append advice of their own.
    return worded(`The server's certificate is not trusted (${message.split(";")[0]}).`, TRUST_FIX);
  }
  if (code === "CERT_HAS_EXPIRED" || code === "CERT_NOT_YET_VALID") {
    return worded(
      `The server's certificate is not valid today (${message}).`,
      "Check this machine's clock. If it is right, the server's owner must renew the certificate.",
    );
  }
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return worded(
      "The server's certificate was issued for another name.",
      "Check the address. On a guest network, sign in to the network first.",
    );
  }
  return null;
}
