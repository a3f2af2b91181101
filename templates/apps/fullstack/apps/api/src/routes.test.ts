import { expect, test } from "vitest";
import { testApi } from "./testing.ts";

test("a note survives a restart", async () => {
  const api = testApi();
  await api.send("POST", "/api/notes", { text: "Water the plants" });

  api.restart();

  expect((await api.send("GET", "/api/notes")).body).toMatchObject([{ text: "Water the plants" }]);
});

test("an empty note is refused with the reason", async () => {
  const answer = await testApi().send("POST", "/api/notes", { text: " " });

  expect(answer).toMatchObject({ status: 400, body: { error: "Write something first" } });
});
