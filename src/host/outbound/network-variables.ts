import { resolve } from "node:path";
import { unescape as decode } from "node:querystring";

const PROXY = /^https?_proxy$/i;
const TRUST = /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|REQUESTS_CA_BUNDLE|NODE_USE_SYSTEM_CA)$/;

/** What a program outside the sandbox, such as npm, needs to reach the network as Handover does. */
export function networkVariables(env: NodeJS.ProcessEnv = process.env): Record<string, string> {
  const named = (names: RegExp): Record<string, string> =>
    Object.fromEntries(
      Object.entries(env).flatMap(([name, value]) => (value && names.test(name) ? [[name, value]] : [])),
    );
  const given = env.no_proxy || env.NO_PROXY;
  const exceptions = given === "*" ? given : [given, "localhost,127.0.0.1"].filter(Boolean).join(",");
  return {
    ...named(PROXY),
    ...named(TRUST),
    // The program may start in another folder.
    ...(env.NODE_EXTRA_CA_CERTS && { NODE_EXTRA_CA_CERTS: resolve(env.NODE_EXTRA_CA_CERTS) }),
    NO_PROXY: exceptions,
    no_proxy: exceptions,
  };
}

/** The proxies' passwords, as written and as sent, for redaction. Also from an address that does not parse. */
export function proxyPasswords(env: NodeJS.ProcessEnv = process.env): string[] {
  return Object.entries(env)
    .filter(([name]) => PROXY.test(name.replace(/^npm_config_(?:https_)?/i, "https_")))
    .flatMap(([, address = ""]) => {
      const [, user = "", password = user] = /^(?:\w+:\/\/)?([^:]*)(?::(.*))?@/.exec(address.trim()) ?? [];
      return password ? [password, decode(password)] : [];
    });
}
