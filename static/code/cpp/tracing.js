// Rewrites a solution so that it reports each line, call and return, with the variables in sight. What the parser has
// not understood takes no step. tracing.hpp has what is called.
import { parser } from "@lezer/cpp";
import { loopMacroOf, loopMacrosIn, parsable } from "../parsable.js";
import { MOST_VARIABLES } from "../recording.js";
import { childrenOf } from "./outline.js";
import { edited, insertion } from "./tokens.js";
/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Edit } from "./tokens.js" */

/** @typedef {{ name: string, levels: number }} Variable An array has a level for each of its lengths. */
/** @typedef {{ variables: Variable[], returns: string }} Scope `returns` is the function's type, or `auto`. */

const SIMPLE_STATEMENT = /^(Expression|Return|Break|Continue|Throw)Statement$/;
const DECLARATOR = /^(Init|Array|Pointer|Reference|Function|StructuredBinding)Declarator$|^(Field)?Identifier$/;
const SPECIFIERS = /\b(static|inline|virtual|friend|extern)\b|\[\[.*?\]\]/g;

class Tracer {
  /** @type {Edit[]} In the order of the source. */
  edits = [];
  /** @type {Variable[]} */
  #globals = [];
  #source;
  #macros;

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
    this.#macros = loopMacrosIn(source);
  }

  #text = (/** @type {{ from: number, to: number }} */ { from, to }) => this.#source.slice(from, to);
  #lineOf = (/** @type {SyntaxNode} */ node) => this.#source.slice(0, node.from).split("\n").length;
  #put = (/** @type {number} */ at, /** @type {string} */ text) => void this.edits.push(insertion(at, text));

  /** @type {(node: SyntaxNode, levels?: number) => Variable[]} What a declaration or a declarator declares. */
  #declared(node, levels = 0) {
    if (node.name.endsWith("Identifier")) return [{ name: this.#text(node), levels }];
    const isGiven = (/** @type {SyntaxNode} */ child) => this.#source.slice(node.from, child.from).trimEnd().endsWith("=");
    const parts = childrenOf(node).filter((child) => DECLARATOR.test(child.name) && !isGiven(child));
    const own = /^(Init|Array)Declarator$/.test(node.name) ? parts.slice(0, 1) : parts;
    return own.flatMap((part) => this.#declared(part, levels + Number(node.name === "ArrayDeclarator")));
  }

  /** @param {Variable[]} variables */
  #shown(variables) {
    const visible = [...new Map(variables.map((each) => [each.name, each])).values()].slice(-MOST_VARIABLES);
    const calls = visible.map(({ name, levels }) => {
      const inner = (/** @type {number} */ level) => name + "[0]".repeat(level);
      const lengths = Array.from({ length: levels }, (_, level) => `sizeof(${inner(level)}) / sizeof(${inner(level + 1)})`);
      return levels === 0 ? `pondhop::variable("${name}", ${name});` : `pondhop::array_variable("${name}", +${inner(levels - 1)}, {${lengths}});`;
    });
    return `[&]{${calls.join("")}}`;
  }

  /** @type {(node: SyntaxNode, scope: Scope) => string} The arguments of a `Line`. */
  #step = (node, { variables }) => `(${this.#lineOf(node)}, ${node.from}, ${this.#shown(variables)})`;

  /** @type {(parent: SyntaxNode, fields: Variable[]) => void} What is outside any function. */
  members(parent, fields) {
    for (const node of childrenOf(parent)) {
      const isVariable = !this.#text(node).split("=")[0].includes("(") || node.getChild("InitDeclarator");
      if (node.name === "FunctionDefinition") this.#function(node, fields);
      else if (node.name === "Declaration" && isVariable && parent.name === "Program" && !node.getChild("extern")) this.#globals.push(...this.#declared(node));
      if (node.name === "FieldDeclarationList") {
        const own = node.getChildren("FieldDeclaration").filter((field) => !field.getChild("FunctionDeclarator") && !field.getChild("static"));
        this.members(node, own.flatMap((field) => this.#declared(field)).map(({ name }) => ({ name, levels: 0 })));
      } else if (node.name !== "FunctionDefinition") {
        this.members(node, []);
      }
    }
  }

  /** @type {(node: SyntaxNode, fields: Variable[]) => void} */
  #function(node, fields) {
    let declarator = childrenOf(node).find(({ name }) => name.endsWith("Declarator"));
    while (declarator && declarator.name !== "FunctionDeclarator") declarator = childrenOf(declarator).find(({ name }) => name.endsWith("Declarator"));
    const [name, body] = [declarator?.firstChild, node.getChild("CompoundStatement")];
    if (!declarator || !name?.name.endsWith("Identifier") || !body) return;
    const returns = this.#text({ from: node.from, to: declarator.from }).replace(SPECIFIERS, "").trim();
    // A constructor runs before the case, and what is worked out while compiling takes no step.
    if (returns === "" || /\b(explicit|consteval|constexpr)\b/.test(returns)) return;
    this.#body(name, declarator, body, { variables: [...this.#globals, ...(node.getChild("static") ? [] : fields)], returns });
  }

  /** @type {(name: SyntaxNode, declarator: SyntaxNode | null, body: SyntaxNode, outer: Scope) => void} */
  #body(name, declarator, body, outer) {
    const listed = declarator?.getChild("ParameterList");
    // An array that is a parameter is only a pointer.
    const parameters = (listed ? childrenOf(listed) : []).flatMap((each) => (each.name.endsWith("Declaration") ? this.#declared(each).slice(0, 1) : [])).map(({ name }) => ({ name, levels: 0 }));
    const trailing = declarator?.getChild("TrailingReturnType");
    const returns = (trailing ? this.#text(trailing).replace("->", "") : outer.returns).replace(/\s+/g, " ").trim();
    const scope = { variables: [...outer.variables, ...parameters], returns };
    const called = this.#text(name).replace(/^[^]*::/, "");
    this.#put(body.from + 1, `pondhop::Frame pondhop_frame(${this.#lineOf(name)}, "${called}", "${parameters.map(({ name }) => name)}", ${this.#shown(scope.variables)});`);
    this.#statement(body, scope);
  }

  /** @type {(statement: SyntaxNode, scope: Scope) => void} A lambda with a name is stepped through as a function is. */
  #lambdas(statement, scope) {
    for (const binding of childrenOf(statement)) {
      const [name, lambda] = [binding.firstChild, binding.getChild("LambdaExpression")];
      const body = lambda?.getChild("CompoundStatement");
      if (name?.name !== "Identifier" || !lambda || !body) continue;
      const variables = /^\[\s*[&=]\s*[,\]]/.test(this.#text(lambda)) ? scope.variables : this.#globals;
      const returns = /\bvoid\b/.test(this.#text({ from: statement.from, to: lambda.from })) ? "void" : "auto";
      this.#body(name, lambda.getChild("AbstractFunctionDeclarator"), body, { variables, returns });
    }
  }

  /** @type {(node: SyntaxNode, scope: Scope) => Scope} Gives the scope of what follows it. */
  #statement(node, scope) {
    const including = (/** @type {Variable[]} */ variables) => ({ ...scope, variables: [...scope.variables, ...variables] });
    // After a mistake, the parser may take the rest of a statement for another.
    const isWhole = this.#text(node).endsWith(";") && !node.prevSibling?.lastChild?.type.isError;
    if (node.name === "Declaration" && isWhole && /^(Compound|Case)Statement$/.test(node.parent?.name ?? "")) {
      const after = including(this.#declared(node));
      this.#put(node.from, `pondhop::Line pondhop_${node.from}${this.#step(node, scope)};`);
      this.#lambdas(node, scope);
      this.#put(node.to, `pondhop_${node.from}.statement.end_with(${this.#shown(after.variables)});`);
      return after;
    }
    const macro = node.name === "IfStatement" && loopMacroOf(this.#macros, this.#text(node));
    if (macro) {
      const [, head, body, ...rest] = childrenOf(node);
      const name = this.#text(head).slice(1, -1).split(",")[macro.parameters.indexOf(macro.variable ?? "")]?.trim() ?? macro.variable;
      if (body) this.#stepBefore(body, node, including(name ? [{ name, levels: 0 }] : []));
      for (const other of rest) this.#statement(other, scope);
    } else if (SIMPLE_STATEMENT.test(node.name) && isWhole && node.firstChild) {
      this.#put(node.from, `{pondhop::Line pondhop_line${this.#step(node, scope)};`);
      if (node.name === "ReturnStatement") this.#returned(node, scope);
      else this.#lambdas(node, scope);
      this.#put(node.to, "}");
    } else if (node.name === "ForRangeLoop" && node.lastChild) {
      const inner = including(this.#declared(childrenOf(node).find(({ name }) => DECLARATOR.test(name)) ?? node));
      this.#stepBefore(node.lastChild, node, inner);
    } else if (node.name === "ForStatement" && node.lastChild) {
      const inner = including(node.getChildren("Declaration").flatMap((declaration) => this.#declared(declaration)));
      const test = childrenOf(node).slice(2, -2).find(({ from, to }) => this.#source.slice(node.from, from).trimEnd().endsWith(";") && this.#source.slice(to, node.to).trimStart().startsWith(";"));
      if (test) this.#test(test, test, inner);
      if (test) this.#statement(node.lastChild, inner);
      else this.#stepBefore(node.lastChild, node, inner);
    } else if (node.name.endsWith("Statement")) {
      childrenOf(node).reduce((present, child) => {
        const isTest = /^(ConditionClause|ParenthesizedExpression)$/.test(child.name) && /^\([^;]*\)$/.test(this.#text(child));
        if (isTest && !child.getChild("Declaration") && !node.getChild("constexpr") && node.name !== "CaseStatement") this.#test(child, { from: child.from + 1, to: child.to - 1 }, present);
        return this.#statement(child, present);
      }, scope);
    }
    return scope;
  }

  /** @type {(node: SyntaxNode, range: { from: number, to: number }, scope: Scope) => void} */
  #test(node, { from, to }, scope) {
    this.#put(from, `((void) pondhop::Line${this.#step(node, scope)}, `);
    this.#put(to, ")");
  }

  /** @type {(body: SyntaxNode, loop: SyntaxNode, scope: Scope) => void} */
  #stepBefore(body, loop, scope) {
    const isWhole = /[;}]$/.test(this.#text(body));
    if (isWhole) this.#put(body.from, `{(void) pondhop::Line${this.#step(loop, scope)};`);
    this.#statement(body, scope);
    if (isWhole) this.#put(body.to, "}");
  }

  /** @type {(statement: SyntaxNode, scope: Scope) => void} */
  #returned(statement, { returns }) {
    const [from, to] = [statement.from + "return".length, statement.to - 1];
    const value = this.#text({ from, to }).trim();
    if (value === "" || returns === "void") return;
    const [open, close] = value.startsWith("{") ? ["", ""] : ["(", ")"];
    this.#put(from, ` pondhop::returned${/\bauto\b/.test(returns) ? "" : `<${returns}>`}(${open}`);
    this.#put(to, `${close})`);
  }
}

/** @param {string} source */
export function traced(source) {
  const tracer = new Tracer(source);
  tracer.members(parser.parse(parsable(source)).topNode, []);
  return edited(source, tracer.edits);
}
