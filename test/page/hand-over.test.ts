import { readFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { CITING_POST, STAFF_NOTES } from "../support/cited-work.ts";
import { installed } from "../support/installed.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

test.runIf(installed.browser)(
  "the user chooses how much of the attachments goes along, and is told what the default lacks",
  async () => {
    const { page, open, press, studio, get } = await visit({ model: await writerOf({ "post.md": CITING_POST }) });
    const upload = await studio.uploads.add("staff.txt", Readable.from([Buffer.from(STAFF_NOTES)]));
    const { id } = await open({ ...postRequest(), attachments: [upload.id] });
    const evidenceAfter = async (act) => {
      const [saved] = await Promise.all([page.waitForEvent("download"), act()]);
      const files = Object.entries(unzipSync(await readFile(await saved.path())));
      const text = files.flatMap(([path, bytes]) => (path.includes("sources/text") ? strFromU8(bytes) : [])).join();
      return ["340 staff", "swordfish"].filter((words) => text.includes(words));
    };
    const choose = (name) => async () => {
      await press("More actions");
      await page.getByRole("menuitem", { name }).click();
      await page.getByRole("menu").waitFor({ state: "detached" });
    };

    expect(await evidenceAfter(() => press("Download"))).toEqual([]);
    await page.getByText("cannot verify what is cited").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    expect(await evidenceAfter(() => press("Add cited passages"))).toEqual(["340 staff"]);
    await page.getByText("cannot verify what is cited").waitFor({ state: "detached" });
    expect(await evidenceAfter(choose("With cited passages"))).toEqual(["340 staff"]);
    expect(await evidenceAfter(choose("With whole attachments"))).toEqual(["340 staff", "swordfish"]);
    expect(await evidenceAfter(choose("Without attachments"))).toEqual([]);
    expect((await get(`/api/files/project/${id}.zip?attachments=some`)).body).toContain("Give 0, cited or 1");
  },
);
