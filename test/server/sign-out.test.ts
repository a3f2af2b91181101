import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/contexts.ts";
import { serverWith } from "../support/server.ts";
import { postRequest, writerOf } from "../support/writer.ts";

const TOKEN = "a-long-secret";

async function signIn({ call }, continues) {
  return (await call("POST", "/api/session", { token: TOKEN, continues })).headers["set-cookie"].split(";")[0];
}
const signOut = ({ call }, cookie) => call("DELETE", "/api/session", undefined, { cookie });
const statusWith = async ({ get }, cookie) => (await get("/api/studio/projects", { cookie })).statusCode;

test("after signing out, no copy of the cookie is let in by any process, and other browsers stay signed in", async () => {
  const env = { HANDOVER_TOKEN: TOKEN, HANDOVER_HOME: temporaryFolder() };
  const [first, second] = [await serverWith({ env }), await serverWith({ env })];
  const [mine, colleagues] = [await signIn(first), await signIn(first)];
  expect(await statusWith(second, mine)).toBe(200);

  await signOut(first, mine);

  const restarted = await serverWith({ env });
  for (const server of [first, second, restarted]) {
    expect([await statusWith(server, mine), await statusWith(server, `${mine}.`)]).toEqual([401, 401]);
    expect(await statusWith(server, colleagues)).toBe(200);
  }
  expect(await statusWith(first, await signIn(first))).toBe(200);
});

test("a sign-in that continues another ends with it, and one that was ended is not continued", async () => {
  const server = await serverWith({ env: { HANDOVER_TOKEN: TOKEN } });
  const first = await signIn(server);
  const { id } = (await server.get("/api/session", { cookie: first })).json();
  const second = await signIn(server, id);

  await signOut(server, second);

  expect([await statusWith(server, first), await statusWith(server, second)]).toEqual([401, 401]);
  expect(await statusWith(server, await signIn(server, id))).toBe(200);
});

test("a cookie of an earlier release holds until it is signed out", async () => {
  const server = await serverWith({ env: { HANDOVER_TOKEN: TOKEN } });
  const body = `.${Date.now() + 3_600_000}`;
  const cookie = `handover=${body}.${createHmac("sha256", TOKEN).update(`session.${body}`).digest("base64url")}`;

  expect(await statusWith(server, cookie)).toBe(200);
  await signOut(server, cookie);
  expect(await statusWith(server, cookie)).toBe(401);
});

test("an event stream that was open at the sign-out is told nothing more", async () => {
  const server = await serverWith({ model: await writerOf(), env: { HANDOVER_TOKEN: TOKEN } });
  const { projects, events } = server.studio;
  const { id } = await projects.settled((await projects.create({ ...postRequest(), reviewPlan: true })).id);
  const cookie = await signIn(server);
  const after = (await events.list(id)).at(-1).seq;
  const url = `${await server.listen()}/api/studio/projects/${id}/events?after=${after}`;
  const stream = await fetch(url, { headers: { cookie } });

  await signOut(server, cookie);
  await projects.start(id);

  expect(stream.status).toBe(200);
  expect(await stream.text()).not.toContain("data:");
});
