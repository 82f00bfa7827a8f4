// Asks the compiler which strings a source can spell, without running it, which would need Foundry.
import path from "node:path";
import ts from "typescript";

const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.es2023.d.ts"],
  types: [],
};

/** Leaves out every package: Foundry's types alone take longer to load than the fast tests take to run. */
function compile(files) {
  const host = ts.createCompilerHost(OPTIONS, true);
  const { readFile } = host;
  const own = (file) => files[path.relative("", file).replaceAll(path.sep, "/")];
  host.readFile = (file) => own(file) ?? readFile(file);
  host.fileExists = (file) => own(file) !== undefined;
  return ts.createProgram(Object.keys(files), OPTIONS, host);
}

function descendants(node) {
  const all = [node];
  for (const each of all) ts.forEachChild(each, (child) => void all.push(child));
  return all;
}

const isStringValue = (node) => ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent);

/** Reads `files`, given as `{path: text}`. In what it gives, `*` stands for a part whose type is no list of strings. */
export function stringsIn(files) {
  const program = compile(files);
  const checker = program.getTypeChecker();
  const code = Object.keys(files).filter((file) => file.endsWith(".ts"));
  const nodes = code.flatMap((file) => descendants(program.getSourceFile(file)));

  function valuesOf(node) {
    if (ts.isTemplateExpression(node)) return node.templateSpans.reduce(extend, [node.head.text]);
    const written = checker.getTypeAtLocation(node);
    const type = checker.getBaseConstraintOfType(written) ?? written;
    return (type.isUnion() ? type.types : [type]).map((each) => (each.isStringLiteral() ? each.value : "*"));
  }

  function extend(starts, { expression, literal }) {
    return starts.flatMap((start) => valuesOf(expression).map((value) => start + value + literal.text));
  }

  const literals = nodes.filter(ts.isStringLiteralLike).map(({ text }) => text);
  const isProperty = (node) => ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent);
  return {
    /** Every string that is written out as a value, and not only in a type. */
    literals: new Set(nodes.filter(isStringValue).map(({ text }) => text)),

    /** Every string that is written out, and the name of every property of an object. */
    words: new Set([...literals, ...nodes.filter(isProperty).flatMap(({ name }) => name?.text ?? [])]),

    /** Every string, written out or completed at run time, whose start matches. */
    startingWith: (pattern) => [
      ...literals.filter((text) => pattern.test(text)),
      ...nodes.filter((node) => ts.isTemplateExpression(node) && pattern.test(node.head.text)).flatMap(valuesOf),
    ],

    /** Every first argument of the methods with these names. */
    passedTo: (...methods) =>
      nodes
        .filter((node) => ts.isCallExpression(node) && methods.includes(node.expression.name?.text))
        .flatMap((call) => call.arguments.slice(0, 1).flatMap(valuesOf)),
  };
}
