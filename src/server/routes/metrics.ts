import { ProjectStatusSchema } from "../../core/project.ts";
import type { Routes } from "../context.ts";

export const metricRoutes: Routes = (app, { studio }) => {
  app.get(
    "/api/metrics",
    { schema: { summary: "Figures of the whole studio, in Prometheus's text format" } },
    async (_, reply) => {
      const { Gauge, Registry } = await import("prom-client");
      const registry = new Registry();
      // Gauges all, since deleting a project takes its spend along.
      const gauge = (name: string, help: string, ...labelNames: string[]) =>
        new Gauge({ name, help, labelNames, registers: [registry] });
      const figures = await studio.figures();

      const projects = gauge("handover_projects", "Projects by status.", "status");
      for (const status of ProjectStatusSchema.options) projects.set({ status }, figures.projects[status] ?? 0);
      const attempts = gauge("handover_attempts", "Jobs that are queued or running.", "state");
      for (const state of ["queued", "running"]) attempts.set({ state }, figures.attempts[state] ?? 0);
      const tokens = gauge("handover_tokens", "Tokens used by the stored projects.", "direction");
      for (const direction of ["input", "output"] as const) tokens.set({ direction }, figures.tokens[direction]);
      gauge("handover_cost_usd", "What the stored projects cost, where prices are known.").set(figures.cost ?? 0);
      gauge("handover_workers", "Live processes that take jobs.").set(figures.workers);
      gauge("handover_queue_wait_seconds", "How long the oldest queued job has waited.").set(
        figures.longestWaitSeconds,
      );
      gauge("process_resident_memory_bytes", "Memory of the process that answered.").set(process.memoryUsage.rss());
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
};
