import { z } from "zod";
import { generatorSchema } from "../core/library.ts";
import { stepsSchema } from "../core/plan.ts";
import { ReceiptSchema } from "../core/receipt.ts";
import { NewProjectSchema } from "../core/requests.ts";
import { ContractSchema } from "./index.ts";

// Whatever brings a contract in is parsed with one of these. Their namesakes in core/ let any clause pass.

export const StrictStepsSchema = stepsSchema(ContractSchema);

export const StrictGeneratorSchema = generatorSchema(ContractSchema);

export const StrictNewProjectSchema = NewProjectSchema.extend({
  generator: StrictGeneratorSchema.optional(),
  contract: ContractSchema.optional(),
});

export const StrictReceiptSchema = ReceiptSchema.extend({
  deliverables: z.array(ReceiptSchema.shape.deliverables.element.extend({ contract: ContractSchema })),
});
