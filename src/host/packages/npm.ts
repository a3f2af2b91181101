import { HandoverError, type Problem } from "../../core/errors.ts";
import { redact } from "../../core/redact.ts";
import { Folder } from "../../store/folder.ts";
import { networkFixIn } from "../outbound/network-fault.ts";
import { networkVariables, proxyPasswords } from "../outbound/network-variables.ts";
import { inherited } from "../sandbox/environment.ts";
import type { DependencySet } from "./dependency-set.ts";

const INSTALL_SECONDS = 600;

/** The user's own registry, proxy and certificates apply. A project's .npmrc is never copied, so it does not. */
const PASSED_ON =
  /^(PATH|HOME|USERPROFILE|(LOCAL)?APPDATA|SystemRoot|ComSpec|PATHEXT|TEMP|TMP|TMPDIR|npm_config_(registry|userconfig|cache|ca(file)?|offline|(https_|no)?proxy))$/i;

const SETTINGS = {
  npm_config_allow_git: "none",
  npm_config_allow_remote: "none",
  npm_config_allow_file: "none",
  // Older versions of npm lack the three above. A repository's package would run its `prepare` script.
  npm_config_git: "git-is-not-allowed",
  npm_config_omit_lockfile_registry_resolved: "true",
  npm_config_fetch_retries: "1",
  npm_config_fetch_retry_mintimeout: "1000",
  npm_config_update_notifier: "false",
};

const FLAGS = ["--ignore-scripts", "--include=dev", "--package-lock", "--no-audit", "--no-fund", "--no-color"];

/** npm's codes for a request that is wrong, as opposed to a machine or a network that is. */
const WRONG_REQUEST = /\bcode (E404|ETARGET|ERESOLVE|EOVERRIDE|EINTEGRITY|EBADPLATFORM|EINVALID\w+|EALLOW\w+)\b/;

/** Of kind "input" when changing the dependencies could mend it, else "setup". */
export class InstallError extends HandoverError {
  readonly log: string;

  constructor(problem: Omit<Problem, "code"> & { kind: "input" | "setup" }, log: string) {
    super({ code: "install-failed", ...problem });
    this.log = log;
  }
}

/** Runs `npm install` in an empty folder that holds only the rewritten manifests. */
export async function npmInstall(
  folder: string,
  dependencies: DependencySet,
  args: string[],
  signal: AbortSignal,
): Promise<void> {
  for (const [path, text] of Object.entries(dependencies.files)) await new Folder(folder).write(path, text);
  const { execa } = await import("execa");
  const result = await execa("npm", ["install", "--prefix", folder, ...FLAGS, ...args], {
    cwd: folder,
    env: { ...inherited(PASSED_ON), ...networkVariables(), ...SETTINGS },
    extendEnv: false,
    all: true,
    reject: false,
    stdin: "ignore",
    timeout: INSTALL_SECONDS * 1000,
    cancelSignal: signal,
  });
  signal.throwIfAborted();
  if (!result.failed) return;
  if (result.code === "ENOENT") {
    const problem = "The app's dependencies could not be installed: npm was not found.";
    throw new InstallError({ kind: "setup", problem, fix: "Install npm, then run again." }, result.shortMessage ?? "");
  }
  const log = redact(result.all, proxyPasswords())
    .replace(/^npm (warn Unknown env config|error A complete log).*\n?/gm, "")
    .trim();
  const reason = result.timedOut ? `npm timed out after ${INSTALL_SECONDS} seconds` : reasonIn(log);
  const problem = `The app's dependencies could not be installed: ${reason}.`;
  throw new InstallError(
    WRONG_REQUEST.test(log)
      ? { kind: "input", problem, fix: "Check the package's name and version, or do without it." }
      : {
          kind: "setup",
          problem,
          fix: networkFixIn(log) ?? "Check that `npm ping` reaches your registry, then run again.",
        },
    log,
  );
}

function reasonIn(log: string): string {
  const lines = log.split("\n").filter((line) => !/^npm (warn|\S+ (code|errno|syscall)\b)/i.test(line));
  return lines[0]?.replace(/^npm (error|ERR!) /, "").replace(/\.$/, "") || "npm failed and printed nothing";
}
