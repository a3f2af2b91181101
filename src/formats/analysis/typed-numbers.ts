import type { AnyNode, CallExpression, NewExpression, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { calculate, isConstantOf, isSetting, isTrivial } from "./constants.ts";
import { constantOf, isCounting, nameOf, operationOf, textAround } from "./syntax.ts";

/** What the tables make a name of: "Store 12", or 2025. */
export type Names = { isLabel(text: string): boolean; isYear(value: number): boolean };

/** Stands for a value that was worked out from a typed number. */
const TAINTED = Number.NaN;
/** A loop may skip a year of months or weeks. */
const MAX_FIRST_INDEX = 53;
const COMPARISON = /^([=!]==?|[<>]=?|in)$/;

/**
 * The literals that could put a figure into the result. Each is followed outwards, and through variables and
 * parameters, until it only picks rows or is one of arithmetic's constants. Whatever cannot be followed counts.
 */
export function typedNumbers(tree: Program, names: Names): AnyNode[] {
  const flow = new Flow(tree, names);
  return flow.nodes.filter((node) => {
    const typed = node.type === "Literal" ? node.value : node.type === "TemplateElement" ? node.value.cooked : null;
    if (typeof typed === "string") return !names.isLabel(typed) && flow.escapes(node, TAINTED);
    return (typeof typed === "number" || typeof typed === "bigint") && flow.escapes(node, Number(typed));
  });
}

class Flow {
  readonly nodes: AnyNode[];
  readonly #parents = new Map<AnyNode, AnyNode | undefined>();
  readonly #names: Names;

  constructor(tree: Program, names: Names) {
    fullAncestor(tree, (node, _, path) =>
      this.#parents.set(
        node,
        path.findLast((each) => each !== node),
      ),
    );
    this.nodes = [...this.#parents.keys()];
    this.#names = names;
  }

  /** `followed` holds the variables that were met on the way, so that `x = x + step` ends. */
  escapes(node: AnyNode, value: number, followed = new Set<string>()): boolean {
    const parent = this.#parents.get(node);
    if (!parent) return false;
    const onwards = (next = value) => this.escapes(parent, next, followed);
    const into = (target: AnyNode | null | undefined, next = value) => this.#escapesBy(target, next, followed);

    const text = Number.isFinite(value) ? textAround(parent, node, value) : null;
    if (text !== null && this.#names.isLabel(text)) return false;
    const operation = operationOf(parent, node);
    if (operation) {
      const { operator, side, other } = operation;
      if (COMPARISON.test(operator) || (operator === "%" && side === "right")) return false;
      const constant = constantOf(other);
      if (constant !== null)
        return onwards(side === "left" ? calculate(operator, value, constant) : calculate(operator, constant, value));
      if (isTrivial(value) || isConstantOf(operator, side, value)) return false;
      if (/[+-]/.test(operator) && this.#names.isYear(value)) return false;
      return parent.type === "AssignmentExpression" ? into(parent.left, TAINTED) : onwards(TAINTED);
    }
    if (parent.type === "UnaryExpression")
      return parent.operator !== "!" && onwards(parent.operator === "-" ? -value : value);
    if (isTrivial(value) || this.#names.isYear(value)) return false;

    switch (parent.type) {
      case "ArrayExpression":
        return !isCounting(parent.elements) && onwards();
      case "ConditionalExpression":
        return parent.test !== node && onwards();
      case "LogicalExpression":
      case "ChainExpression":
      case "SpreadElement":
        return onwards();
      case "TemplateLiteral":
        return onwards(TAINTED);
      case "VariableDeclarator":
        return !this.#startsLoop(parent, value) && into(parent.id);
      case "AssignmentExpression":
      case "AssignmentPattern":
        return into(parent.left) || (parent.type === "AssignmentExpression" && onwards());
      case "ForOfStatement":
        return into(parent.left.type === "VariableDeclaration" ? parent.left.declarations[0]?.id : parent.left);
      case "MemberExpression":
        return parent.property !== node && this.#escapesByMethod(parent, into);
      case "Property":
        return parent.value === node && nameOf(parent.key) !== "length";
      case "CallExpression":
      case "NewExpression":
        return this.#escapesByCall(parent, node, onwards, into);
      default:
        return !/^(Expression|If|For|While|Switch)Statement$|^SwitchCase$|^UpdateExpression$/.test(parent.type);
    }
  }

  /** Variables are known by name alone, so one that shares its name with another is judged by the uses of both. */
  #escapesBy(target: AnyNode | null | undefined, value: number, followed: Set<string>): boolean {
    const variable = target?.type === "AssignmentPattern" ? target.left : target;
    if (variable?.type !== "Identifier") return true;
    const key = followed.has(variable.name) ? `${variable.name} again` : variable.name;
    if (followed.has(key)) return false;
    followed.add(key);
    const uses = this.nodes.filter((node) => nameOf(node) === variable.name && !this.#isDeclared(node));
    return uses.some((use) => this.escapes(use, key === variable.name ? value : TAINTED, followed));
  }

  /** A typed list that is searched, or gone through: `[0.25, 0.75].map((p) => …)`. */
  #escapesByMethod(member: AnyNode, into: (target: AnyNode | undefined) => boolean): boolean {
    const method = nameOf(member).split(".").at(-1) ?? "";
    if (/^(includes|indexOf|has|length|some|every)$/.test(method)) return false;
    const call = this.#parents.get(member);
    const [callback] = call?.type === "CallExpression" && /^(map|flatMap|forEach)$/.test(method) ? call.arguments : [];
    return into(callback && "params" in callback ? callback.params[0] : undefined);
  }

  #escapesByCall(
    call: CallExpression | NewExpression,
    argument: AnyNode,
    onwards: (next?: number) => boolean,
    into: (target: AnyNode | undefined) => boolean,
  ): boolean {
    const name = nameOf(call.callee);
    const position = (call.arguments as AnyNode[]).indexOf(argument);
    if (isSetting(name, position)) return false;
    if (name === "Set") return onwards();
    const own = this.nodes.flatMap((node) => {
      const declared = node.type === "VariableDeclarator" ? node.init : node;
      return "id" in node && node.id && nameOf(node.id) === name && declared && "params" in declared ? [declared] : [];
    });
    if (own.length > 0) return own.some(({ params }) => into(params[position]));
    return name.startsWith("Math.") ? onwards(TAINTED) : true;
  }

  #startsLoop(declarator: AnyNode, value: number): boolean {
    const declaration = this.#parents.get(declarator);
    const isIndex = Number.isInteger(value) && Math.abs(value) <= MAX_FIRST_INDEX;
    return isIndex && !!declaration && this.#parents.get(declaration)?.type === "ForStatement";
  }

  /** Whether a name stands where it is given a value, and not where its value is used. */
  #isDeclared(name: AnyNode): boolean {
    const parent = this.#parents.get(name);
    if (!parent) return false;
    if ("params" in parent) return parent.body !== name;
    if (parent.type === "AssignmentPattern" || parent.type === "AssignmentExpression") return parent.left === name;
    return /Pattern$|^RestElement$/.test(parent.type) || ("id" in parent && parent.id === name);
  }
}
