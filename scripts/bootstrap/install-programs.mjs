import { createInterface } from "node:readline/promises";
import { onPath, succeeds, tell } from "./processes.mjs";

const ANSWER_SECONDS = 30;

const MANAGERS = {
  "apt-get": { refresh: ["update", "-qq"], install: ["install", "-y", "-qq", "--no-install-recommends"] },
  dnf: { install: ["install", "-y"] },
  pacman: { install: ["-S", "--needed", "--noconfirm"] },
  brew: { install: ["install"], asUser: true },
};

/** Who is running this, as far as installing goes. */
export function circumstances() {
  const ci = !["", "0", "false"].includes(process.env.CI ?? "");
  return {
    ci,
    root: process.getuid?.() === 0,
    terminal: Boolean(process.stdin.isTTY && process.stderr.isTTY) && !ci,
    manager: Object.keys(MANAGERS).find(onPath),
  };
}

/** "install", "ask" or "leave": whether a task may change the system. */
export function consentFor(task, { ci, root, terminal }) {
  if (task === "setup" || (task === "test" && (root || ci))) return "install";
  return terminal ? "ask" : "leave";
}

/** True or false, or null when nobody answered in time. */
export async function askToInstall(programs, { manager }) {
  tell("\nThese are missing:");
  for (const { name, purpose } of programs) tell(`  ${name}: ${purpose}`);
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  prompt.on("SIGINT", () => process.exit(130));
  try {
    const signal = AbortSignal.timeout(ANSWER_SECONDS * 1000);
    const question = `Install them with ${manager}? Going on without them in ${ANSWER_SECONDS} s. [y/N] `;
    return /^y/i.test((await prompt.question(question, { signal })).trim());
  } catch {
    return null;
  } finally {
    prompt.close();
  }
}

/** One at a time, so that a package that this system lacks does not hold the others back. */
export function installPrograms(programs, { manager, root, terminal }) {
  const { refresh, install, asUser } = MANAGERS[manager];
  // sudo drops the proxy's variables. They go by name, since a password in an argument would show in `ps`.
  const proxies = Object.keys(process.env).filter((name) => /^(https?|no)_proxy$/i.test(name));
  const keep = proxies.length > 0 ? [`--preserve-env=${proxies.join(",")}`] : [];
  const sudo = root || asUser ? [] : ["sudo", ...keep, ...(terminal ? [] : ["--non-interactive"])];
  const manage = (args) => {
    const [command, ...rest] = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", manager, ...args];
    return succeeds(command, rest, { stdio: [terminal ? "inherit" : "ignore", 2, 2] });
  };
  if (refresh) manage(refresh);
  for (const { name, packages } of programs) {
    tell(`Installing ${name}…`);
    if (!manage([...install, ...packages[manager].split(" ")]))
      tell(`${name} could not be installed. Going on without it.`);
  }
}
