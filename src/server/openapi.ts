import swagger from "@fastify/swagger";
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { CheckResultSchema } from "../core/check.ts";
import { AnyContractSchema } from "../core/contract.ts";
import { ProblemSchema } from "../core/errors.ts";
import { GeneratorSchema } from "../core/library.ts";
import { OutputSchema } from "../core/output.ts";
import { ProjectSchema, ReviewSchema } from "../core/project.ts";
import { SignalSchema } from "../core/signal.ts";
import { ContractSchema } from "../kinds/index.ts";
import { StrictGeneratorSchema } from "../kinds/schemas.ts";
import { productVersion } from "../studio/version.ts";
import type { App } from "./context.ts";

/** Described once and referred to by name, which is also the name that a generated client gives them. */
const NAMED = {
  Project: ProjectSchema,
  Output: OutputSchema,
  CheckResult: CheckResultSchema,
  Review: ReviewSchema,
  Contract: ContractSchema,
  Generator: StrictGeneratorSchema,
  Signal: SignalSchema,
  Problem: ProblemSchema,
};

/** core/ knows no kind, so answers are declared with these. What they hold was parsed by their strict namesakes. */
const OPEN = { OpenContract: AnyContractSchema, OpenGenerator: GeneratorSchema };

function withoutOpenShapes<Document>(document: Document): Document {
  return JSON.parse(JSON.stringify(document), (key, value) => {
    if (Object.hasOwn(OPEN, key.replace(/Input$/, ""))) return undefined;
    return key === "$ref" ? value.replace("/schemas/Open", "/schemas/") : value;
  });
}

export async function describeApi(app: App): Promise<void> {
  const schemaRegistry = z.registry<{ id?: string }>();
  for (const [id, schema] of Object.entries({ ...NAMED, ...OPEN })) schemaRegistry.add(schema, { id });
  const describeShapes = createJsonSchemaTransformObject({ schemaRegistry });
  const describeRoute = createJsonSchemaTransform({ schemaRegistry });

  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Handover", version: productVersion() },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{}, { token: [] }],
    },
    transform(route) {
      const response = { ...(route.schema?.response ?? { "2xx": z.unknown() }), default: ProblemSchema };
      return describeRoute({ ...route, schema: { ...route.schema, response } });
    },
    transformObject: (document) => withoutOpenShapes(describeShapes(document)),
  });
  app.get("/api/openapi.json", { schema: { hide: true } }, async () => app.swagger());
}
