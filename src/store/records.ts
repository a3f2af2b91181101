import { Folder } from "./folder.ts";

/** What Handover's own code keeps about a project: sources, screenshots, builds, receipts. Agents have no path to it. */
export class Records extends Folder {
  async readJson<Value>(name: string): Promise<Value | null> {
    return (await this.exists(name)) ? (JSON.parse(await this.readText(name)) as Value) : null;
  }

  writeJson(name: string, value: unknown): Promise<void> {
    return this.write(name, `${JSON.stringify(value, null, 2)}\n`);
  }
}
