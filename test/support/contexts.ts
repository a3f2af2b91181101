import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { DEFAULT_LIMITS } from "../../src/core/spend.ts";
import { createHost } from "../../src/host/host.ts";
import { SourceStore } from "../../src/sources/source-store.ts";
import { Records } from "../../src/store/records.ts";
import { Workspace } from "../../src/store/workspace.ts";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "handover-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function testSettings(overrides = {}) {
  return {
    home: temporaryFolder(),
    endpoint: null,
    models: {},
    search: { backend: "none" },
    fetchAllow: [],
    concurrency: 8,
    limits: DEFAULT_LIMITS,
    mode: "default",
    reading: false,
    mcpServers: {},
    secrets: [],
    ...overrides,
  };
}

/** A real project folder holding `contents`, with all that a skill or a check is given. `traced` collects the trace. */
export async function contextWith(contents = {}, overrides = {}) {
  const settings = overrides.settings ?? testSettings();
  const workspace = new Workspace(temporaryFolder());
  for (const [path, content] of Object.entries(contents)) await workspace.write(path, content);
  const records = new Records(temporaryFolder());
  const host = createHost(settings);
  onTestFinished(() => host.close());
  const traced = [];
  return {
    workspace,
    files: await workspace.snapshot(),
    written: Object.keys(contents),
    records,
    sources: new SourceStore(records),
    settings,
    host,
    run: { projectId: "p_test", revision: 1, runId: "r_test" },
    brief: "",
    template: null,
    grants: { hosts: [], secrets: {} },
    pendingContracts: overrides.contract ? [overrides.contract] : [],
    approve: async () => false,
    proposeContract: async () => false,
    trace: (entry) => traced.push(entry),
    traced,
    signal: new AbortController().signal,
    ...overrides,
  };
}
