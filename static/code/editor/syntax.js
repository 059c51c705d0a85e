// The parts of a solution, in one vocabulary for every language. src/judge/syntax.rs says what each kind holds.
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { loopMacroOf, loopMacrosIn, parsable } from "../parsable.js";
/** @import { SyntaxNode } from "@lezer/common" */
/** @import { LoopMacro } from "../parsable.js" */

/** @typedef {{ from: number, to: number }} Range */
/** @typedef {Range & { kind: string, children: Part[] }} Part */

/** @type {Record<string, import("@codemirror/language").LRLanguage>} */
const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage, typescript: typescriptLanguage, cpp: cppLanguage, java: javaLanguage };

const LEAVES = Object.entries({
  name: /^(VariableName|Identifier|ScopedIdentifier|this)$/,
  definition: /^(VariableDefinition|Definition)$/,
  number: /^(Number|IntegerLiteral|FloatingPointLiteral)$/,
  truth: /^(Boolean|BooleanLiteral|True|False)$/,
  text: /^(String|StringLiteral|CharLiteral|CharacterLiteral|FormatString|TemplateString|None|null|Null|NULL|nullptr)$/,
  keyword: /^(if|elif|while|break|continue|return)$/,
});
const LEFT_OUT = /Type(Def|Annotation|ArgList|Arguments|Descriptor)$|^(Template(Type|ArgumentList)|Decorator|Preproc|Import|Scope(Statement|dType)|MatchClause)/;
const FUNCTION = /^(Function(Definition|Expression|Declaration)|ArrowFunction|LambdaExpression|(Method|Constructor)Declaration)$/;
const SIMPLE_STATEMENT = /^(Expression|Return|Break|Continue|Delete)Statement$/;
const DECLARATION = /^(Variable|LocalVariable|Field)?Declaration$/;
const PARAMETERS = /^(ParamList|ParameterList|FormalParameters|InferredParameters|Definition)$/;
const DECLARED = /^(Variable(Name|Definition)|Definition|(Field)?Identifier)$/;
/** C++'s operators, from the loosest. Its grammar does not rank them. */
const RANKS = ["|| or", "&& and", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"].map((signs) => signs.split(" "));

/** @type {(kind: string, range: Range, children?: Part[]) => Part} */
const part = (kind, { from, to }, children = []) => ({ kind, from, to, children });
/** @type {(kind: string, children: Part[]) => Part} */
const around = (kind, children) => part(kind, { from: children[0].from, to: children[children.length - 1].to }, children);

/** @param {SyntaxNode | null | undefined} node */
function childrenOf(node) {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter(({ name }) => !name.endsWith("Comment"));
}

/** @type {(node: SyntaxNode) => number} */
const mistakesIn = (node) => childrenOf(node).reduce((sum, child) => sum + mistakesIn(child), Number(node.type.isError));

/** @type {(node: SyntaxNode) => Part[]} */
const definitionsIn = (node) => (DECLARED.test(node.name) ? [part("definition", node)] : LEFT_OUT.test(node.name) ? [] : childrenOf(node).flatMap(definitionsIn));

class Reader {
  #text;
  #language;
  #macros;

  /**
   * @param {string} text
   * @param {string} language
   */
  constructor(text, language) {
    this.#text = text;
    this.#language = language;
    this.#macros = loopMacrosIn(language === "cpp" ? text : "");
  }

  /** @type {(nodes: SyntaxNode[]) => Part[]} */
  #all = (nodes) => nodes.flatMap((node) => this.read(node));

  /** @type {(node: SyntaxNode) => Part} */
  #one(node) {
    const parts = this.read(node);
    return parts.length === 1 ? parts[0] : part("other", node, parts);
  }

  /** @type {(kind: string, node: SyntaxNode) => Part[]} What the parser has not understood is left alone. */
  #role = (kind, node) => (mistakesIn(node) > 0 ? [] : [part(kind, node, [this.#one(node)])]);

  /** @type {(range: Range) => Part} */
  #operator({ from, to }) {
    const text = this.#text.slice(from, to);
    return part("operator", { from: to - text.trimStart().length, to: Math.max(to - text.trimStart().length, from + text.trimEnd().length) });
  }

  /** @type {(node: SyntaxNode) => Part[]} */
  read(node) {
    const { name } = node;
    const children = childrenOf(node);
    const leaf = LEAVES.find(([, names]) => names.test(name));
    if (leaf) return [part(leaf[0], node)];
    if (LEFT_OUT.test(name)) return [];
    if (FUNCTION.test(name)) return [this.#function(node, children)];
    if (DECLARATION.test(name)) return [part("declaration", node, this.#declared(node))];
    if (/^(Block|CompoundStatement|ClassBody|FieldDeclarationList)$/.test(name)) return [part("block", node, this.#all(children))];
    if (/^(For|While|Do|EnhancedFor)Statement$|^ForRangeLoop$/.test(name)) return [this.#loop(node, children)];
    if (name === "IfStatement") {
      const macro = loopMacroOf(this.#macros, this.#text.slice(node.from, node.to));
      return macro && children.length > 2 ? [this.#macroLoop(macro, node, children), ...this.#all(children.slice(3))] : this.#withTests(children);
    }
    if (SIMPLE_STATEMENT.test(name) || /^(Assign|Update)Statement$/.test(name)) {
      const parts = SIMPLE_STATEMENT.test(name) ? this.#all(children) : [part("assignment", node, children.flatMap((child) => (child.name.endsWith("Op") ? [part("operator", child)] : this.read(child))))];
      const isMisread = mistakesIn(node) > 0 && !parts.some(function hasFunction({ kind, children }) { return kind === "function" || children.some(hasFunction); });
      return isMisread ? [] : [part("statement", node, parts)];
    }
    const isExpression = node.type.is("Expression") || /Expression$|^(MethodInvocation|ArrayAccess|FieldAccess|InitializerList|TemplateFunction)$/.test(name);
    return isExpression && children.length > 0 ? [this.#expression(node, children)] : this.#all(children);
  }

  /** @type {(node: SyntaxNode, children: SyntaxNode[]) => Part} */
  #function(node, children) {
    /** @type {(nodes: SyntaxNode[]) => SyntaxNode | undefined} */
    const parametersIn = (nodes) => nodes.findLast(({ name }) => PARAMETERS.test(name)) ?? (nodes.length > 0 ? parametersIn(nodes.flatMap(childrenOf)) : undefined);
    const parameters = parametersIn(children.slice(0, -1));
    return part("function", node, [...(parameters ? definitionsIn(parameters) : []), ...this.#all(children.slice(-1))]);
  }

  /** @type {(node: SyntaxNode) => Part[]} */
  #declared(node) {
    const children = childrenOf(node);
    if (this.#language !== "cpp") {
      return children.flatMap((child, index) => {
        if (child.name === "VariableDeclarator") return this.#declared(child);
        return /^(Equals|AssignOp)$/.test(children[index - 1]?.name) ? [part("value", child, [this.#one(child)])] : this.read(child);
      });
    }
    const isConstant = (/** @type {SyntaxNode} */ value) => node.getChild("constexpr") || (node.getChild("const") && definitionsIn(value).length === 0);
    return children.flatMap((child) => {
      if (child.name === "PrimitiveType") return [part("type", child)];
      const [declarator, given] = child.name === "InitDeclarator" ? childrenOf(child) : [child];
      if (declarator.name === "FunctionDeclarator") {
        // `vector<int> table(n)` looks like a function.
        const sizes = childrenOf(declarator.lastChild).filter(({ firstChild, lastChild }) => firstChild?.name === "TypeIdentifier" && firstChild.to === lastChild?.to);
        return [...definitionsIn(declarator).slice(0, 1), ...sizes.map((size) => part("value", size, [part("name", size)]))];
      }
      const names = declarator.name === "ArrayDeclarator" ? this.read(declarator) : /Declarator$|^(Field)?Identifier$/.test(declarator.name) ? definitionsIn(declarator) : [];
      const values = given?.name === "ArgumentList" ? childrenOf(given).filter(({ name }) => !"(,)".includes(name)) : given ? [given] : [];
      const isFixed = (/** @type {SyntaxNode} */ value) => isConstant(value) || value.name === "InitializerList" || /^(Reference|StructuredBinding|Array)/.test(declarator.name);
      return [...names.map((name, index) => (index === 0 ? { ...name, kind: "definition" } : name)), ...values.map((value) => part(isFixed(value) ? "other" : "value", value, [this.#one(value)]))];
    });
  }

  /** @type {(children: SyntaxNode[]) => Part[]} */
  #withTests(children) {
    return children.flatMap((child, index) => {
      if (!/^(if|elif|while)$/.test(children[index - 1]?.name) || child.name === "constexpr") return this.read(child);
      const inside = this.#language === "python" ? [child] : childrenOf(child).slice(1, -1);
      return inside.length === 1 && inside[0].name !== "Declaration" ? this.#role("test", inside[0]) : [];
    });
  }

  /** @type {(node: SyntaxNode, children: SyntaxNode[]) => Part} */
  #loop(node, children) {
    if (!node.name.includes("For")) return part("loop", node, this.#withTests(children));
    const bodyAt = this.#language === "python" ? children.findIndex(({ name }) => name === "Body") : -1;
    const head = children.slice(1, bodyAt).flatMap((child) => (child.name.endsWith("Spec") ? childrenOf(child) : [child])).filter(({ name }) => !"(;)".includes(name));
    const body = this.#all(children.slice(bodyAt));
    const goesThrough = this.#language === "python" || node.name !== "ForStatement" || node.getChild("ForOfSpec") || node.getChild("ForInSpec");
    if (goesThrough) return part("loop", node, [...head.slice(0, -1).flatMap(definitionsIn), ...head.slice(-1).flatMap((items) => this.#role("items", items)), ...body]);
    const isTest = (/** @type {Range} */ { from, to }) => this.#text.slice(node.from, from).trimEnd().endsWith(";") && this.#text.slice(to, node.to).trimStart().startsWith(";");
    const parts = head.flatMap((child) => (DECLARATION.test(child.name) || child.name === "," ? this.read(child) : this.#role(isTest(child) ? "test" : "value", child)));
    return part("loop", node, [...parts, ...body]);
  }

  /** @type {(macro: LoopMacro, node: SyntaxNode, children: SyntaxNode[]) => Part} */
  #macroLoop({ parameters, variable, isCounted }, { from }, [, head, body]) {
    /** @type {(node: SyntaxNode) => SyntaxNode[]} */
    const listed = (node) => (node.name === "CommaExpression" || node === head ? childrenOf(node).filter(({ name }) => !"(,)".includes(name)).flatMap(listed) : [node]);
    const given = listed(head).flatMap((each, index) => (parameters[index] === variable ? definitionsIn(each) : this.#role(isCounted ? "value" : "items", each)));
    return part("loop", { from, to: body.to }, [...given, ...this.read(body)]);
  }

  /** @type {(node: SyntaxNode, children: SyntaxNode[]) => Part} */
  #expression(node, children) {
    const [first, last] = [children[0], children[children.length - 1]];
    switch (node.name) {
      case "BinaryExpression":
      case "AssignmentExpression":
        return this.#ranked(this.#chain(node));
      case "ConditionalExpression":
        return this.#language === "cpp" && children.length === 3 ? this.#ranked(this.#chain(node)) : part("other", node, this.#withTargets(children));
      case "UnaryExpression":
      case "UpdateExpression":
      case "PostfixExpression":
        if (last.name.endsWith("Op")) return part("unary", node, [this.#one(first), part("operator", last)]);
        return part("unary", node, [this.#operator({ from: node.from, to: last.from }), this.#one(last)]);
      case "ParenthesizedExpression":
        return part("group", node, this.#all(children));
      case "TemplateFunction":
        return this.#one(first);
      case "CallExpression":
        return part("call", node, [this.#one(first), ...this.#listed(last)]);
      case "MethodInvocation": {
        const method = node.getChild("MethodName") ?? first;
        const callee = first.name === "MethodName" ? part("name", method) : around("member", [this.#one(first), part("field", method)]);
        return part("call", node, [callee, ...this.#listed(last)]);
      }
      case "MemberExpression":
      case "FieldExpression":
      case "FieldAccess":
      case "SubscriptExpression":
      case "ArrayAccess":
        return this.#access(node, this.#one(first), last.name === "Subscript" ? childrenOf(last) : children.slice(1));
      default:
        return part("other", node, this.#withTargets(children));
    }
  }

  /** @type {(children: SyntaxNode[]) => Part[]} A comprehension declares what stands between `for` and `in`. */
  #withTargets(children) {
    let isTarget = false;
    return children.flatMap((child) => {
      isTarget = child.name === "for" || (isTarget && child.name !== "in");
      return isTarget ? definitionsIn(child) : child.name === "if" ? [] : this.read(child);
    });
  }

  /** @type {(list: SyntaxNode) => Part[]} A call's arguments, without the names of those that are named. */
  #listed(list) {
    const children = childrenOf(list).slice(1, -1);
    if (children.some(({ name }) => name === "for")) return [around("other", this.#withTargets(children))];
    const isArgument = (/** @type {SyntaxNode} */ { name }, /** @type {number} */ index) => !/^(,|AssignOp|Spread|\*+)$/.test(name) && children[index + 1]?.name !== "AssignOp";
    return children.filter(isArgument).map((argument) => this.#one(argument));
  }

  /** @type {(node: SyntaxNode, object: Part, rest: SyntaxNode[]) => Part} */
  #access(node, object, rest) {
    const open = rest.findIndex(({ name }) => name === "[");
    if (open < 0) return part("member", node, [object, part("field", rest[rest.length - 1] ?? node)]);
    const inside = rest.slice(open + 1, -1);
    if (inside.length !== 1) return part(inside.length > 0 ? "index" : "other", node, [object, ...(inside.length > 0 ? [part("other", { from: inside[0].from, to: inside[inside.length - 1].to }, this.#all(inside))] : [])]);
    if (inside[0].name !== "Slice" && inside[0].name !== ":") return part("index", node, [object, this.#one(inside[0])]);
    const bounds = inside[0].firstChild ? childrenOf(inside[0]) : inside;
    const colons = bounds.filter(({ name }) => name === ":");
    if (colons.length > 1) return part("other", node, [object, ...this.#all(bounds)]);
    const [lower, upper] = [bounds[0], bounds[bounds.length - 1]];
    const absent = (/** @type {number} */ at) => part("absent", { from: at, to: at });
    return part("slice", node, [object, lower.name === ":" ? absent(lower.from) : this.#one(lower), upper.name === ":" ? absent(upper.to) : this.#one(upper)]);
  }

  /** @type {(node: SyntaxNode) => Part[]} Operands, with an operator or the middle of a `?:` between each two. */
  #chain(node) {
    const children = childrenOf(node);
    const [left, right] = [children[0], children[children.length - 1]];
    const isLinked = (/** @type {SyntaxNode} */ { name }) => this.#language === "cpp" && /^(Binary|Assignment|Conditional)Expression$/.test(name);
    const side = (/** @type {SyntaxNode} */ operand) => (isLinked(operand) ? this.#chain(operand) : [this.#one(operand)]);
    const link = node.name === "ConditionalExpression" ? this.#one(children[1]) : this.#operator({ from: left.to, to: right.from });
    return [...side(left), link, ...side(right)];
  }

  /** @type {(chain: Part[]) => Part} */
  #ranked(chain) {
    if (chain.length === 1) return chain[0];
    const signs = chain.map(({ kind, from, to }, index) => (index % 2 === 0 ? "" : kind === "operator" ? this.#text.slice(from, to) : "?"));
    const ranks = signs.map((sign) => (sign === "" ? Infinity : RANKS.findIndex((ranked) => ranked.includes(sign))));
    // These two are the loosest, and group from the right.
    const first = signs.findIndex((sign) => /^(\?|[^=!<>]*=|<<=|>>>?=)$/.test(sign));
    const at = first >= 0 ? first : ranks.lastIndexOf(Math.min(...ranks));
    const kind = first < 0 ? "binary" : signs[at] === "?" ? "other" : "assignment";
    return around(kind, [this.#ranked(chain.slice(0, at)), chain[at], this.#ranked(chain.slice(at + 1))]);
  }
}

/**
 * JSON of each part's kind, its first and last byte, and the index of its parent. A parent comes before its children.
 * @param {string} language
 * @param {string} source
 */
export function syntaxOf(language, source) {
  // A method that was copied out of its class only parses inside one.
  const [opening, closing] = language === "python" ? ["class C:\n", ""] : ["class C {", "\n};"];
  const readings = [source, opening + source + closing].map((whole) => {
    const text = language === "cpp" ? parsable(whole) : whole;
    return { whole, top: GRAMMARS[language].parser.parse(text).topNode };
  });
  const isInClass = mistakesIn(readings[1].top) < mistakesIn(readings[0].top);
  const { whole, top } = readings[Number(isInClass)];

  const bytes = [0];
  for (const letter of source) bytes.push(...Array(letter.length).fill(bytes[bytes.length - 1] + new TextEncoder().encode(letter).length));
  const byteAt = (/** @type {number} */ at) => bytes[Math.min(Math.max(0, at - (isInClass ? opening.length : 0)), source.length)];
  /** @type {[string, number, number, number][]} */
  const rows = [];
  /** @type {(part: Part, parent: number) => void} */
  const add = ({ kind, from, to, children }, parent) => {
    const index = rows.push([kind, byteAt(from), byteAt(to), parent]) - 1;
    for (const child of children) add(child, index);
  };
  add(part("block", { from: 0, to: whole.length }, new Reader(whole, language).read(top)), 0);
  return JSON.stringify(rows);
}
