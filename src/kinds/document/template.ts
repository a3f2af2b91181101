import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportDocument } from "../../formats/export/index.ts";
import { validateWordTemplate } from "../../formats/export/template/open.ts";
import { ownInThread } from "../../formats/in-thread.ts";
import { pagePictures } from "../../formats/page-pictures.ts";
import { Folder } from "../../store/folder.ts";
import type { Tools } from "../delivering.ts";
import { readTemplate } from "./stationery.ts";

const SAMPLE = `# The title of your document

An opening paragraph says what the reader is asked to decide, and why it matters now.

## A heading that makes a point

The text is set in the template's own styles, between its header and its footer.

- A first reason
- A second reason
`;

/** Throws a HandoverError unless a document can be set in this file. */
export function validateTemplate(path: string, name: string): Promise<void> {
  return ownInThread(import.meta.url, tryTemplate, [path, name]);
}

export async function tryTemplate(path: string, name: string): Promise<void> {
  validateWordTemplate(await readTemplate(path, name));
}

/** A PNG of a first page in this template. */
export async function previewTemplate(path: string, { host, signal }: Tools): Promise<Uint8Array> {
  const folder = new Folder(await mkdtemp(join(tmpdir(), "handover-sample-")));
  try {
    await folder.write("sample.md", SAMPLE);
    const stationery = { template: await readTemplate(path) };
    const request = { folder, path: "sample.md", stationery, browser: host.browser, office: host.office, signal };
    const [first] = await pagePictures((await exportDocument("pdf", request)).bytes);
    return first?.png ?? new Uint8Array();
  } finally {
    await rm(folder.root, { recursive: true, force: true });
  }
}
