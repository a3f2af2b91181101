import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A server on loopback that answers with fixed words, or with what a function gives, and notes each request. */
export async function startStandIn(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const body = typeof answer === "function" ? answer(request.url) : answer;
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}/`, requests };
}

export const COUNTER_APP = `import { Button, useStored } from "./ui";

export default function App() {
  const [laps, setLaps] = useStored("laps", 0);
  return (
    <main className="page-width space-y-4 py-12">
      <h1>Lap counter</h1>
      <p>You have swum {laps} laps today.</p>
      <Button onClick={() => setLaps(laps + 1)}>Add lap</Button>
    </main>
  );
}
`;

export const COUNTER_SCENARIO = {
  name: "A lap is counted and kept",
  steps: [{ click: "Add lap" }, { reload: true }, { expect: "swum 1 laps" }],
};

/** For the full-stack starter's example routes. */
export const NOTES_APP = `import type { Note } from "../../api/src/routes.ts";
import { send, useApi } from "./api.ts";
import { Button, Input } from "./ui";

export default function App() {
  const { data = [], reload } = useApi<Note[]>("/api/notes");
  async function add(form: FormData) {
    await send("POST", "/api/notes", { text: form.get("text") });
    await reload();
  }
  return (
    <main className="page-width space-y-4 py-12">
      <h1>Kitchen notes</h1>
      <form action={add} className="flex items-end gap-2">
        <Input label="Note" name="text" />
        <Button type="submit">Save</Button>
      </form>
      <ul>{data.map(({ id, text }) => <li key={id}>{text}</li>)}</ul>
    </main>
  );
}
`;
