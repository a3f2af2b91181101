import { z } from "zod";
import { AppContractSchema } from "../kinds/app/spec/contract.ts";
import { AuthoredContractSchema } from "../kinds/authored/spec/contract.ts";
import { DeckContractSchema } from "../kinds/deck/spec/contract.ts";
import { DocumentContractSchema } from "../kinds/document/spec/contract.ts";
import { FilesContractSchema } from "../kinds/files/spec/contract.ts";

export const DEFAULT_MAX_REPAIRS = 2;

export const ContractSchema = z.discriminatedUnion("kind", [
  DocumentContractSchema,
  AppContractSchema,
  DeckContractSchema,
  AuthoredContractSchema,
  FilesContractSchema,
]);
export type Contract = z.infer<typeof ContractSchema>;
