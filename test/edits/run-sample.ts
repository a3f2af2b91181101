import { Readable } from "node:stream";
import { asksIn, met } from "../support/asks.ts";
import { says, startModel } from "../support/model-server.ts";
import { changes } from "./support.ts";

const BATCH = 200;

/** A model that draws a sample's asks, makes its changes, and then takes the `later` turns. Each ask is met by its first change. */
export function modelFor({ asks, changes: all }, later = [], answers = {}) {
  const batches = Array.from({ length: Math.ceil(all.length / BATCH) }, (_, at) =>
    all.slice(at * BATCH, (at + 1) * BATCH),
  );
  const turns = [...batches.map((batch) => changes(...batch)), says("Done."), ...later];
  const reading = (request) => {
    const evidence = (id) => new RegExp(`^c\\d+ for ${id}\\b.*`, "m").exec(request.last)?.[0] ?? "";
    const verdicts = Object.values(asksIn(request)).map((id) => ({ id, ...met(evidence(id)) }));
    return says({ asks: verdicts, verdict: "pass", summary: "It does what was asked." });
  };
  const claims = says({ verdicts: [1, 2, 3].map((claim) => ({ claim, verdict: "supported" })) });
  const usual = { asks: says({ asks }), within_asks: says({ beyond: [] }), reading, claims, ...answers };
  return startModel((request) => {
    const turn = request.toolNames.length > 0 ? (turns.shift() ?? says("Done.")) : usual[request.name];
    return typeof turn === "function" ? turn(request) : turn;
  });
}

export async function requestFor({ uploads }, { name, bytes, brief, attachments = {} }) {
  const upload = async (file, content) => (await uploads.add(file, Readable.from([Buffer.from(content)]))).id;
  const attached = await Promise.all(Object.entries(attachments).map(([file, content]) => upload(file, content)));
  return { brief, edit: await upload(name, bytes), attachments: attached };
}
