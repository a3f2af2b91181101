import { expect, test } from "vitest";
import { commandLineWith } from "../support/command-line.ts";
import { startModel } from "../support/model-server.ts";
import { BY_REGION, NEXT_SALES, REPORT, reportRequest, rewriting, SALES, scriptOf } from "../support/refreshing.ts";

test("refresh names a changed layout, follows a rename, and tells what changed", async () => {
  const model = await startModel(
    scriptOf(REPORT, [BY_REGION], { rewrites: rewriting(["ahead by −", "behind, down "]) }),
  );
  const files = {
    "report.json": JSON.stringify(reportRequest().generator),
    "sales.csv": SALES,
    "next.csv": NEXT_SALES.replace("Revenue", "Turnover"),
  };
  const { handover, folder } = await commandLineWith({ model, files });
  const { id } = JSON.parse(
    (await handover("run", "A report.", "--generator", "report.json", "--attach", "sales.csv", "--json")).stdout,
  );

  expect(await handover("refresh", id, "--attach", "sales.csv")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("sales.csv is unchanged"),
  });
  expect(await handover("refresh", id, "--attach", "next.csv")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/--rename .?Revenue=Turnover/),
  });
  expect((await handover("refresh", id, "--attach", "next.csv", "--rename", "Revenue")).exitCode).toBe(2);
  const { exitCode, stdout } = await handover(
    "refresh",
    id,
    "--attach",
    "next.csv",
    "--rename",
    "Revenue=Turnover",
    "--out",
    "out",
  );

  expect(exitCode).toBe(0);
  expect(stdout).toContain("€48,213 → €45,900  next.csv, row North, column Turnover");
  expect(stdout).toMatch(/Row added: East.*Rewritten by a model: North was behind, down 25\.2%\./s);
  expect(await folder.readText("out/post.md")).toContain("| Region | Turnover | Units |");
  expect(JSON.parse((await handover("show", id, "--json")).stdout).refresh.files).toEqual([
    { name: "next.csv", replaces: "sales.csv" },
  ]);
});
