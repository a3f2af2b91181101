import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../test/support/contexts.ts";
import { createOffice, missingOfficeParts } from "./office.ts";

const patiently = { timeout: 60_000 };

/** A program in LibreOffice's place that notes its environment, forks as LibreOffice does, and never finishes. */
function hangingOffice() {
  const folder = temporaryFolder();
  const [sofficePath, file] = [join(folder, "soffice"), join(folder, "deck.pptx")];
  writeFileSync(sofficePath, `#!/bin/sh\nenv > ${folder}/env\nsleep 300 &\necho $! > ${folder}/pid\nwait\n`, {
    mode: 0o755,
  });
  writeFileSync(file, "");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const started = () => vi.waitFor(() => expect(read("pid")).toMatch(/^\d+\n$/), patiently);
  const isRunning = () => {
    const stat = `/proc/${read("pid").trim()}/stat`;
    return existsSync(stat) && !/\) Z /.test(readFileSync(stat, "utf8"));
  };
  return { sofficePath, file, read, started, isRunning };
}

test("a LibreOffice without one of its parts is told what to install, unless its libraries lie elsewhere", async () => {
  const lackedBeside = (...names) => {
    const folder = temporaryFolder();
    for (const name of ["soffice", ...names]) writeFileSync(join(folder, name), "");
    return missingOfficeParts(join(folder, "soffice"));
  };

  expect(await lackedBeside("soffice.bin", "libsdlo.so", "libswlo.so")).toEqual({
    problem: "LibreOffice lacks libreoffice-math.",
    fix: "Install it: apt install libreoffice-math",
  });
  expect(await lackedBeside("soffice.bin", "libsdlo.so", "libswlo.so", "libsmlo.so")).toBeUndefined();
  expect(await lackedBeside("soffice.bin", "smlo.dll")).toBeUndefined();
});

test("a LibreOffice that is not where the settings say is named, with the fix", async () => {
  const office = createOffice({ sofficePath: "/nowhere/soffice" });

  expect(await office.probe()).toMatchObject({ available: false, problem: "LibreOffice is not at /nowhere/soffice." });
  await expect(office.toPdf("deck.pptx", new AbortController().signal)).rejects.toMatchObject({ kind: "setup" });
});

describe.runIf(process.platform === "linux")("a running job", () => {
  test("sees no keys, and ends with all that it started when it is stopped", async () => {
    vi.stubEnv("OPENROUTER_API_KEY", "sk-test-secret");
    onTestFinished(() => vi.unstubAllEnvs());
    const job = hangingOffice();
    const stop = new AbortController();
    const rendering = createOffice(job).toPdf(job.file, stop.signal);
    await job.started();
    expect(job.isRunning()).toBe(true);

    stop.abort(new Error("Stopped by the user."));

    await expect(rendering).rejects.toThrow("Stopped by the user.");
    await vi.waitFor(() => expect(job.isRunning()).toBe(false), patiently);
    expect(job.read("env")).not.toContain("sk-test-secret");
  });

  test("ends when Handover is killed outright", async () => {
    const job = hangingOffice();
    const script = `import(${JSON.stringify(new URL("office.ts", import.meta.url))}).then(({ createOffice }) =>
      createOffice(${JSON.stringify(job)}).toPdf(${JSON.stringify(job.file)}, new AbortController().signal))`;
    const parent = spawn(process.execPath, ["--import", "tsx", "-e", script], {
      env: { ...process.env, TMPDIR: temporaryFolder() },
    });
    onTestFinished(() => void parent.kill());
    await job.started();
    expect(job.isRunning()).toBe(true);

    parent.kill("SIGKILL");

    await vi.waitFor(() => expect(job.isRunning()).toBe(false), patiently);
  });
});
