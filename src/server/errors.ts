import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { type Advice, type ErrorKind, HandoverError, knownError, type Problem, problemOf } from "../core/errors.ts";
import { MAX_BODY_BYTES } from "./parsing.ts";

const STATUS: Record<ErrorKind, number> = {
  input: 400,
  budget: 402,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  setup: 412,
  "too-large": 413,
  service: 502,
};

const SEE_API: Advice = {
  fix: "See /api/openapi.json for the routes and what they take.",
  fixOnPage: "Reload the page: Handover may have been upgraded since it was opened.",
};

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const [status, problem] = describe(error);
  if (status === 500 || status === 507) {
    // The route's pattern, since the address may hold a ticket.
    const route = `${request.method} ${request.routeOptions.url}`;
    const projectId = /\bp_[a-z\d]+/.exec(request.url)?.[0];
    request.log.error({ err: error, route, projectId }, "A request failed");
  }
  if (status === 401) reply.header("www-authenticate", "Bearer");
  reply.removeHeader("content-disposition").code(status).type("application/json").send(problem);
}

export function noSuchRoute({ method, url }: FastifyRequest): HandoverError {
  const problem = `There is no route ${method} ${url.split("?")[0]}.`;
  return new HandoverError({ code: "no-such-route", kind: "not-found", problem, ...SEE_API });
}

function describe(error: FastifyError): [number, Problem] {
  if (error instanceof HandoverError) {
    return [error.code === "sign-in-required" ? 401 : STATUS[error.kind], problemOf(error)];
  }
  if (knownError(error)?.code === "disk-full") return [507, problemOf(error)];
  const { statusCode = 500, code, message } = error;
  if (code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const problem = `The request is larger than the limit of ${MAX_BODY_BYTES / 2 ** 20} MB.`;
    return [413, { code: "too-large", problem, fix: "Send long material as an attachment." }];
  }
  if (code === "FST_ERR_CTP_INVALID_JSON_BODY") {
    return [400, { code: "bad-request", problem: "The request's body is not valid JSON.", ...SEE_API }];
  }
  if (statusCode >= 500) return [500, problemOf(error)];
  return [statusCode, { code: "bad-request", problem: `The request could not be read: ${message}.`, ...SEE_API }];
}
