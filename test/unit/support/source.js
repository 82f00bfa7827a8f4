// Reads names out of the source without running it, which would need Foundry.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const ROOT = path.resolve(import.meta.dirname, "../../..");

/** The files under a folder of the repository, as `{path: text}`. */
export function filesIn(folder, extension) {
  const names = readdirSync(path.join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith(extension));
  const read = (name) => readFileSync(path.join(ROOT, folder, name), "utf8");
  return Object.fromEntries(names.map((name) => [`${folder}/${name.replaceAll(path.sep, "/")}`, read(name)]));
}

export const SOURCES = filesIn("src", ".ts");

const descendants = (node) => {
  const all = [node];
  for (const each of all) ts.forEachChild(each, (child) => void all.push(child));
  return all;
};

const NODES = Object.entries(SOURCES).flatMap(([file, text]) =>
  descendants(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)),
);

const nodesIn = (place) => NODES.filter((node) => node.getSourceFile().fileName.startsWith(`src/${place}`));

/** The words that an expression can give, a type allows, a list starts its rows with, or an object has as keys. */
function wordsOf(node) {
  if (!node) return [];
  if (ts.isStringLiteral(node)) return [node.text];
  if (ts.isLiteralTypeNode(node)) return wordsOf(node.literal);
  if (ts.isUnionTypeNode(node)) return node.types.flatMap(wordsOf);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(wordsOf);
  if (ts.isSpreadElement(node) || ts.isAsExpression(node) || ts.isParenthesizedExpression(node))
    return wordsOf(node.expression);
  if (ts.isObjectLiteralExpression(node)) return node.properties.flatMap(({ name }) => name?.text ?? []);
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap((row) => wordsOf(row.elements?.[0] ?? row));
  const isFallback = ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken;
  return isFallback ? [node.left, node.right].flatMap(wordsOf) : [];
}

function some(words, what) {
  if (!words.length) throw new Error(`No words were found for ${what}. Was it renamed or moved?`);
  return words;
}

/** The words of each constant, type or property with this name, in a file or folder of `src`. */
export function declared(place, name) {
  const named = nodesIn(place).filter((node) => node.name?.text === name);
  return some(
    named.flatMap((node) => wordsOf(node.initializer ?? node.type)),
    `${name} in ${place}`,
  );
}

/** The words that a function returns or, with no name, that any function there does. */
export function returned(place, name) {
  const scope = name
    ? nodesIn(place)
        .filter((node) => ts.isFunctionDeclaration(node) && node.name.text === name)
        .flatMap(descendants)
    : nodesIn(place);
  return some(
    scope.filter(ts.isReturnStatement).flatMap((node) => wordsOf(node.expression)),
    `${name} in ${place}`,
  );
}

/** The words passed to a function or a constructor: as one argument, or as any. */
export function passed(place, callee, index) {
  const calls = nodesIn(place).filter((node) => node.arguments && node.expression.getText() === callee);
  const given = calls.flatMap((call) => (index === undefined ? [...call.arguments] : call.arguments[index]));
  return some(given.flatMap(wordsOf), `${callee} in ${place}`);
}

/** Every code that a refusal can carry. */
export function refusalCodes() {
  const codes = [
    ...["Refusal", "RulesetError", "refused", "refusal", "gone"].flatMap((callee) => passed("", callee, 0)),
    ...passed("flows", "requireInWorld", 1),
    ...["objection", "spent"].flatMap((name) => declared("flows/referee", name)),
    ...declared("rules/numbers", "NumberProblem"),
    ...declared("rules/formula", "FormulaProblem"),
    ...returned("rules/replies"),
    ...returned("rules/ledger", "whyNoUndo"),
    ...returned("rules/supply", "whyClosed"),
    ...returned("rules/area-list", "readAreaList"),
    ...returned("flows/referee/areas", "objectionTo"),
  ];
  return [...new Set(codes)].sort();
}
