import { readdir, readFile } from "node:fs/promises";

export type Usage = { memoryBytes: number; processes: number };

/** What a process and all beneath it use. In a sandbox orphans stay beneath it. Zero where there is no /proc. */
export async function usageOf(pid: number | string): Promise<Usage> {
  // A process can end between any two reads.
  const read = (name: string) => readFile(`/proc/${pid}/${name}`, "utf8").catch(() => "");
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const [status = "", ...lists] = await Promise.all(
    ["status", ...threads.map((id) => `task/${id}/children`)].map(read),
  );
  const children = await Promise.all((lists.join(" ").match(/\d+/g) ?? []).map(usageOf));
  const kilobytes = [...status.matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm)].reduce((sum, [, n]) => sum + Number(n), 0);
  return children.reduce(
    (sum, child) => ({ memoryBytes: sum.memoryBytes + child.memoryBytes, processes: sum.processes + child.processes }),
    { memoryBytes: kilobytes * 1024, processes: 1 },
  );
}
