// Usage: npx tsx bench/apps.ts [rounds]
// Compares Handover's path from starter to built app, and one round of checks, with `npm ci` and a build.
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { createHost } from "../src/host/host.ts";
import { prepareStarters } from "../src/host/packages.ts";
import { appAt } from "../src/kinds/app/apps.ts";
import { checkPages } from "../src/kinds/app/checks/pages/check-pages.ts";
import { scaffold } from "../src/kinds/app/make/scaffold.ts";
import { trialOf, withTrial } from "../src/kinds/app/serve/trial.ts";
import { ROOT_COMPONENT } from "../src/kinds/app/starters.ts";
import { buildApp } from "../src/kinds/app/toolchain/build.ts";
import { withCleanCopy } from "../src/kinds/app/toolchain/clean-copy.ts";
import { Records } from "../src/store/records.ts";
import { Workspace } from "../src/store/workspace.ts";

const THREE_PAGES = `import { Waves } from "lucide-react";
import { BrowserRouter, Route, Routes } from "react-router";
import { AppShell, Artwork, PageHeader } from "./ui";

const links = [{ to: "/", label: "Tides" }, { to: "/beaches", label: "Beaches" }, { to: "/safety", label: "Safety" }];

export default function App() {
  return (
    <BrowserRouter>
      <AppShell name="Shoreline" icon={<Waves />} links={links}>
        <Routes>
          {links.map(({ to, label }) => (
            <Route key={to} path={to} element={<><PageHeader title={label}>Know before you swim.</PageHeader><Artwork seed={label} /></>} />
          ))}
        </Routes>
      </AppShell>
    </BrowserRouter>
  );
}`;

const root = await mkdtemp(join(tmpdir(), "handover-bench-"));
const settings = { home: root, secrets: [], browserPath: process.env.HANDOVER_BROWSER };
const host = createHost(settings);

async function freshProject() {
  const folder = await mkdtemp(join(root, "project-"));
  const workspace = new Workspace(join(folder, "files"));
  await scaffold(workspace, "react");
  await workspace.write(ROOT_COMPONENT, THREE_PAGES);
  const records = new Records(join(folder, "records"));
  const caller = { approve: async () => false, signal: new AbortController().signal, trace() {} };
  return { workspace, records, settings, host, grants: { hosts: [], secrets: {} }, ...caller };
}

async function withNpm() {
  const { workspace } = await freshProject();
  const npm = execa({ cwd: workspace.root });
  await npm`npm ci --prefer-offline --no-audit --no-fund`;
  await npm`npm run build`;
}

async function starterToBuild() {
  const project = await freshProject();
  const app = await appAt("", await project.workspace.snapshot(), (path) => project.workspace.read(path));
  const { build, setback } = await withCleanCopy(app, project, buildApp);
  if (setback) throw new Error(`${setback.problem}\n${setback.log}`);
  return { project, build };
}

async function roundOfChecks() {
  const { project, build } = await starterToBuild();
  const judged = { target: ".", files: [] };
  const checks = await withTrial(trialOf(build, project), (url) => checkPages({ url }, project, judged));
  const wrong = checks.find(({ state, measured }) => state !== "passed" || !measured.startsWith("3 pages"));
  if (wrong) throw new Error(JSON.stringify(wrong));
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

try {
  await prepareStarters(settings);
  const paths = { withNpm, starterToBuild, roundOfChecks };
  const seconds = { withNpm: [], starterToBuild: [], roundOfChecks: [] };
  const rounds = Number(process.argv[2] ?? 5);
  // The paths take turns, so that load on the machine meets them alike. Round 0 warms the caches and the browser.
  for (let round = 0; round <= rounds; round += 1) {
    for (const [name, path] of Object.entries(paths)) {
      const startedAt = performance.now();
      await path();
      if (round > 0) seconds[name].push((performance.now() - startedAt) / 1000);
    }
  }
  const row = (name, target) => ({
    seconds: Number(median(seconds[name]).toFixed(2)),
    ratio: Number((median(seconds[name]) / median(seconds.withNpm)).toFixed(2)),
    ...(target && { "at most": target }),
  });
  console.log(`Medians of ${rounds} rounds on ${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  console.table({
    "npm ci (warm cache) and a build": row("withNpm"),
    "starter to built app": row("starterToBuild", 0.2),
    "type check, build and three pages": row("roundOfChecks", 1.5),
  });
} finally {
  await host.close();
  await rm(root, { recursive: true, force: true });
}
