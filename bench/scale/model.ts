// A model server of fixed latency. It prints its address, and serves until it is killed.
import { calls, says, serveModel } from "../../test/support/scripted-model.ts";
import { CALL_MS, GRAPH } from "./graph.ts";

function answer({ task, turn }) {
  const writes = turn < GRAPH.find(({ key }) => key === task).calls - 1;
  return writes
    ? calls("files_write", { path: `${task}.md`, content: `Notes on ${task}, draft ${turn}.` })
    : says("Done.");
}

console.log((await serveModel(answer, { delayMs: CALL_MS, keepRequests: false })).baseUrl);
