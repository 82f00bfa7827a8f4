// One tab's own copy of a bundle, which a later table can start again.
// New classes for every tab of every seed would keep the engine from ever optimising them.
import { parseAst } from "vite";

const isDefinition = ({ type, declarations }) =>
  ["FunctionDeclaration", "ClassDeclaration"].includes(type) || declarations?.[0].init?.type === "ClassExpression";

/** A top-level statement as it runs the second time: a declaration becomes an assignment. */
function again(script, statement) {
  const text = ({ start, end }) => script.slice(start, end);
  if (statement.type !== "VariableDeclaration") return text(statement);
  return statement.declarations.map(({ id, init }) => `(${text(id)} = ${init ? text(init) : "undefined"});`).join("");
}

/**
 * Gives a maker of instances of an IIFE bundle. An instance is a function from the bundle's `globals` to its exports.
 * Each call after the first keeps the classes and functions, and runs every other top-level statement anew.
 */
export function instancesOf(script, globals = []) {
  const { body } = parseAst(script).body[0].declarations[0].init.callee.body;
  const statements = body.slice(0, -1).filter((statement) => !isDefinition(statement));
  const source = `"use strict";
    var { ${globals} } = given, exports = {};
    ${script.slice(body[0].start, body.at(-1).start)}
    return [exports, (given) => {
      ({ ${globals} } = given);
      exports = {};
      ${statements.map((statement) => again(script, statement)).join("\n")}
      return exports;
    }];`;
  let made = 0;
  return () => {
    // The engine shares what it learns between identical sources.
    const start = new Function("given", `${source} // ${made++}`);
    let restart, exports;
    return (given = {}) => {
      if (restart) return restart(given);
      [exports, restart] = start(given);
      return exports;
    };
  };
}
