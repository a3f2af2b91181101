import { onTestFinished } from "vitest";
import { sendJson, serveOnLoopback } from "./loopback.ts";

/** An article as sites serve it, with a menu and a footer around the text. */
export const page = (title, ...paragraphs) => ({
  title,
  snippet: paragraphs[0],
  body: `<!doctype html><html lang="en"><head><title>${title}</title></head><body>
    <nav><a href="/">Home</a> <a href="/about">About</a></nav>
    <article><h1>${title}</h1>${paragraphs.map((text) => `<p>${text}</p>`).join("")}</article>
    <footer>All rights reserved.</footer></body></html>`,
});

export const redirect = (location) => ({ status: 302, headers: { location } });

/**
 * A small web, closed when the test ends. `pages` maps a path to `page(…)`, to `{ status, type, headers, body, title }`
 * or to a request handler. `/search` answers as SearXNG does, with every page that has a title.
 */
export async function startWeb(pages = {}) {
  const requests = [];
  const { host, origin, close } = await serveOnLoopback((request, response) => {
    requests.push(request.url);
    const { pathname } = new URL(request.url, origin);
    const found = pages[pathname];
    if (typeof found === "function") return found(request, response);
    if (!found && pathname === "/search") return sendJson(response, 200, { results: resultsOf(pages, origin) });
    const { status = 200, type = "text/html; charset=utf-8", headers, body } = found ?? { status: 404 };
    response.writeHead(status, { "content-type": type, ...headers }).end(body);
  });
  onTestFinished(close);
  const settings = { search: { backend: "searxng", url: origin }, fetchAllow: [host] };
  return { host, origin, url: (path) => origin + path, requests, settings, close };
}

function resultsOf(pages, origin) {
  return Object.entries(pages)
    .filter(([, { title }]) => title)
    .map(([path, { title, snippet = "" }]) => ({ url: origin + path, title, content: snippet }));
}
