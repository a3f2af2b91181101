import "@testing-library/jest-dom/vitest";
import { beforeEach } from "vitest";

// The test DOM cannot draw, so a canvas gets a context that accepts every call.
const silent: unknown = new Proxy(() => {}, {
  get: (_target, key) => (key === Symbol.toPrimitive ? () => 0 : silent),
  set: () => true,
  apply: () => silent,
});
HTMLCanvasElement.prototype.getContext = (() => silent) as HTMLCanvasElement["getContext"];

// From Node 25, globals of Node's own hide the test DOM's storage.
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(globalThis, name, { value: new Storage(), configurable: true, writable: true });
}

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", "/");
});
