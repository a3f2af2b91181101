import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, installDependencies } from "./build.mjs";
import { askToInstall, circumstances, consentFor, installPrograms } from "./install-programs.mjs";
import { onPath, root, StepFailed, succeeds, tell, tool } from "./processes.mjs";
import { PROGRAMS } from "./programs.mjs";

const DECLINED = join(root, "node_modules", ".programs-declined");

const built = (path) => import(new URL(`../../dist/${path}`, import.meta.url));

/** What each task does once the dependencies are installed and the product is built. */
const TASKS = {
  build() {},
  async setup() {
    await providePrograms("setup");
    await warnOfBlockedSandbox();
  },
  demo: (args) => handover("demo", ...args),
  async start(args) {
    await providePrograms("start");
    await warnOfBlockedSandbox();
    await handover("serve", ...(onDesktop() ? ["--open"] : []), ...args);
  },
  async test(args) {
    await providePrograms("test");
    // Once, ahead of the tests that would all wait for it. If it fails, those tests say why.
    succeeds(process.execPath, ["dist/kinds/app/prepare-starters.js"]);
    const reporters = ["--reporter=default", "--reporter=./scripts/tally-reporter.mjs"];
    if (!tool("vitest", "vitest", ["run", ...reporters, ...args], { stdio: "inherit" })) process.exitCode = 1;
  },
};

export async function runTask(task, args) {
  try {
    refuseLinkedGlobalInstall();
    installDependencies();
    build();
    await TASKS[task](args);
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    tell(`error: ${error.message}\n  fix: ${error.fix}`);
    process.exitCode = 2;
  }
}

/** Installing from a git URL with `-g`, npm links its temporary clone into place and then deletes the clone. */
function refuseLinkedGlobalInstall() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: global, npm_config_install_links: copies } = process.env;
  if (!fromGit || global !== "true" || copies === "true") return;
  throw new StepFailed("npm would leave a broken link, not an installation.", "Add --install-links to the command.");
}

/** In this process, so that Ctrl-C and `kill` reach the server itself. */
async function handover(...args) {
  process.chdir(process.env.INIT_CWD ?? root);
  await (await built("cli/program.js")).runProgram([process.execPath, "handover", ...args]);
}

function onDesktop() {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  const hasScreen = process.platform !== "linux" || DISPLAY || WAYLAND_DISPLAY;
  return circumstances().terminal && hasScreen && !SSH_CONNECTION && BROWSER !== "none";
}

async function providePrograms(task) {
  const here = circumstances();
  const missing = await missingPrograms(task);
  const installable = missing.filter(({ packages }) => packages[here.manager]);
  if (installable.length > 0 && (await agreed(task, installable, here))) return installPrograms(installable, here);
  if (missing.length === 0) return;
  const way = installable.length > 0 ? "`npm run setup` installs what is missing." : "Install what you need by hand.";
  tell(`Going on without: ${missing.map(({ name }) => name).join(", ")}. ${way}`);
}

/** bubblewrap can be installed and still be forbidden. The remedy changes the system's security, so it is the user's to run. */
async function warnOfBlockedSandbox() {
  if (process.platform !== "linux" || !onPath("bwrap")) return;
  const { createSandbox } = await built("host/sandbox.js");
  const { available, problem, fix } = await createSandbox({ home: root }).probe();
  if (!available)
    tell(`Going on without a sandbox, so an app's commands will need approval. ${problem}\n  fix: ${fix}`);
}

async function missingPrograms(task) {
  const { createHost } = await built("host/host.js");
  const { HANDOVER_BROWSER: browserPath, HANDOVER_SOFFICE: sofficePath } = process.env;
  const host = createHost({ home: root, browserPath, sofficePath });
  const wanted = PROGRAMS.filter(({ testsOnly }) => task === "test" || !testsOnly);
  const present = await Promise.all(wanted.map((program) => program.present(host)));
  return wanted.filter((_, index) => !present[index]);
}

async function agreed(task, programs, here) {
  const consent = consentFor(task, here);
  if (consent !== "ask") return consent === "install";
  if (task === "start" && existsSync(DECLINED)) return false;
  const answer = await askToInstall(programs, here);
  if (answer === false) writeFileSync(DECLINED, "");
  return answer === true;
}
