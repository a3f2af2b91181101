import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { GRAPH } from "./graph.ts";
import { scratchFolder } from "./processes.ts";

/** The same graph and calls on LangGraph.js, which is installed for this alone. It keeps no state and writes no file. */
export async function timeLangGraph(baseUrl) {
  const folder = scratchFolder();
  const install = [
    "install",
    "--prefix",
    folder,
    "--ignore-scripts",
    "--silent",
    "@langchain/langgraph@1",
    "@langchain/core@1",
  ];
  execFileSync("npm", install, { stdio: "inherit" });
  const load = createRequire(join(folder, "index.js"));
  const { Annotation, START, StateGraph } = load("@langchain/langgraph");

  const graph = new StateGraph(Annotation.Root({ brief: Annotation() }));
  for (const { key, calls } of GRAPH) {
    const body = JSON.stringify({ model: "fixed", messages: [{ role: "user", content: `# Task: ${key}` }] });
    graph.addNode(key, async () => {
      for (let call = 0; call < calls; call++)
        await (await fetch(`${baseUrl}/chat/completions`, { method: "POST", body })).json();
      return {};
    });
  }
  for (const { key, dependsOn } of GRAPH)
    graph.addEdge(dependsOn.length > 1 ? dependsOn : (dependsOn[0] ?? START), key);
  const compiled = graph.compile();
  const start = performance.now();
  await compiled.invoke({ brief: "" });
  return { milliseconds: performance.now() - start, version: load("@langchain/langgraph/package.json").version };
}
