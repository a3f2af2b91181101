import type { ErrorObject } from "ajv";
import {
  boundInWords,
  choiceRule,
  type Fault,
  faultAt,
  sizeRule,
  typeInWords,
  unknownFieldRule,
} from "../core/faults.ts";

/** What a generator's JSON Schema refused, in the words that all other input is refused in. Needs Ajv's `verbose`. */
export function inputFaults(errors: ErrorObject[]): Fault[] {
  // Of a choice among alternatives, only the choice is reported: each alternative's own complaint would mislead.
  const choices = errors.filter(({ keyword }) => keyword === "oneOf" || keyword === "anyOf");
  const isAlternative = ({ schemaPath }: ErrorObject) =>
    choices.some((choice) => schemaPath.startsWith(`${choice.schemaPath}/`));
  return errors
    .filter((error) => error.keyword !== "if" && !isAlternative(error))
    .map((error) => {
      const named = error.params.missingProperty ?? error.params.additionalProperty ?? [];
      return faultAt(error.instancePath.split("/").slice(1).concat(named).join("."), error.data, ruleOf(error));
    });
}

function ruleOf({ keyword, params, data, schema, parentSchema, message }: ErrorObject): string {
  const side = /^(exclusiveM|m)in/.test(keyword) ? "min" : "max";
  switch (keyword) {
    case "required":
    case "dependencies":
      return "needs an answer";
    case "additionalProperties":
      return unknownFieldRule(Object.keys(parentSchema?.properties ?? {}));
    case "type":
      return choiceRule([params.type].flat().map(typeInWords));
    case "enum":
    case "const":
      return choiceRule(params.allowedValues ?? [params.allowedValue]);
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return `must be ${boundInWords(side, params.limit, !keyword.startsWith("exclusive"))}`;
    case "minLength":
    case "maxLength":
    case "minItems":
    case "maxItems":
      return sizeRule(side, params.limit, Array.isArray(data) ? data : String(data));
    case "pattern":
      return `must have the form that this field asks for (${params.pattern})`;
    case "uniqueItems":
      return "holds the same item twice";
    case "oneOf":
    case "anyOf": {
      const values = [schema].flat().map((alternative) => Object(alternative).const);
      return values.includes(undefined) ? "has none of the forms that it may take" : choiceRule(values);
    }
    default:
      return message ?? "is not allowed";
  }
}
