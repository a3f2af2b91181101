export const CALL_MS = 1000;

/** Nine tasks in uneven branches. Each makes `calls` model calls: files are written in all but the last. */
export const GRAPH = [
  { key: "start", calls: 2, dependsOn: [] },
  { key: "a1", calls: 6, dependsOn: ["start"] },
  { key: "a2", calls: 1, dependsOn: ["a1"] },
  { key: "b1", calls: 1, dependsOn: ["start"] },
  { key: "b2", calls: 6, dependsOn: ["b1"] },
  { key: "c1", calls: 3, dependsOn: ["start"] },
  { key: "c2", calls: 3, dependsOn: ["c1"] },
  { key: "join", calls: 1, dependsOn: ["a2", "b2", "c2"] },
  { key: "end", calls: 2, dependsOn: ["join"] },
];

const endOf = (key) => {
  const { calls, dependsOn } = GRAPH.find((task) => task.key === key);
  return calls * CALL_MS + Math.max(0, ...dependsOn.map(endOf));
};

export const CRITICAL_PATH_MS = endOf("end");

export function requestFor(tasks) {
  const steps = tasks.map(({ key, dependsOn }, index) => {
    const role = index === 0 ? "researcher" : "writer";
    return {
      key,
      dependsOn,
      role,
      title: key,
      instruction: `Write the ${key} notes.`,
      tier: "cheap",
      skills: ["files.write"],
    };
  });
  return { brief: "Write the notes.", generator: { id: "graph", name: "Graph", steps } };
}
