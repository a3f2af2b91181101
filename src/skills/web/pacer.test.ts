import { setImmediate as aTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Pacer } from "./pacer.ts";

const signal = new AbortController().signal;
const OK = { status: 200, headers: {} };
const limited = (headers = {}) => ({ status: 429, headers });

/** A service that gives `answers` and then OK, on a clock that jumps over every wait. */
function serviceWith(...answers) {
  let now = 0;
  const sentAt = [];
  const sleep = async (ms) => {
    now += ms;
  };
  const pacer = new Pacer(3, { now: () => now, sleep });
  const request = async () => {
    sentAt.push(now / 1000);
    return answers.shift() ?? OK;
  };
  return { pacer, sentAt, send: (perMinute) => pacer.send(request, { perMinute, signal }) };
}

test("a request past the rate waits for the minute to pass", async () => {
  const { send, sentAt } = serviceWith();
  for (let count = 0; count < 5; count++) await send(2);
  expect(sentAt).toEqual([0, 0, 60, 60, 120]);
});

test("a request whose turn is minutes away is not sent", async () => {
  const pacer = new Pacer(3, { now: () => 0, sleep: async () => {} });
  const answers = await Promise.all([1, 2, 3].map(() => pacer.send(async () => OK, { perMinute: 1, signal })));
  expect(answers).toEqual([OK, OK, null]);
});

test.each([
  ["seconds", { "retry-after": "26" }, 26],
  ["a date", { "retry-after": new Date(40_000).toUTCString() }, 40],
  ["nothing", {}, 5],
])("a refusal that gives %s is waited out", async (_, headers, seconds) => {
  const { send, sentAt } = serviceWith(limited(headers));
  expect(await send()).toBe(OK);
  expect(sentAt).toEqual([0, seconds]);
});

test("a long pause is not waited for, and holds back later requests too", async () => {
  const { send, sentAt } = serviceWith(limited({ "retry-after": "600" }));
  expect([await send(), await send()]).toEqual([null, null]);
  expect(sentAt).toEqual([0]);
});

test("a service that keeps refusing is given up on", async () => {
  const { send, sentAt } = serviceWith(limited(), limited(), limited());
  expect(await send()).toBeNull();
  expect(sentAt).toHaveLength(3);
});

test("only so many requests are open at once", async () => {
  const { pacer } = serviceWith();
  let open = 0;
  const counts = [];
  const request = async () => {
    counts.push(++open);
    await aTurn();
    open -= 1;
    return OK;
  };
  await Promise.all(Array.from({ length: 8 }, () => pacer.send(request, { signal })));
  expect(Math.max(...counts)).toBe(3);
});

test("stopping a run ends its wait", async () => {
  const stop = new AbortController();
  const waiting = new Pacer(1).send(async () => limited({ "retry-after": "60" }), { signal: stop.signal });
  await aTurn();
  stop.abort(new Error("stopped"));
  await expect(waiting).rejects.toThrow("stopped");
});
