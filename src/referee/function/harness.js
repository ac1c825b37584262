// Runs a JavaScript function bot, under Node and in a browser alike. running-bot.ts sends the requests.
globalThis.handle = (() => {
  const MOST_PRINTED = 2000;
  const FILE = "function-bot.js";
  // biome-ignore lint/security/noGlobalEval: running the student's code is this file's job
  const evaluate = globalThis.eval;
  const { parse, stringify } = JSON;

  const copies = new Map();
  let current;
  let builtIns;
  let printed = "";
  let reliedOn = null;

  function load({ copy: number, source, rules }) {
    const copy = { globals: {}, extra: [] };
    copies.set(number, copy);
    enter(copy);
    const script = withoutExports(source);
    const error = findSyntaxError(script);
    if (error) return { error };

    const module = { exports: {} };
    const console = new Proxy({}, { get: () => print });
    // All on the student's first line, so that errors keep their line numbers.
    const run = evaluate(`(console, module, exports, require, process) => function () { ${script}
      ;return typeof choose === "function" ? choose : undefined }\n//# sourceURL=${FILE}`);
    copy.choose = run(console, module, module.exports, refuseImport)() ?? module.exports.choose;
    if (typeof copy.choose !== "function") return { hasNoChoose: true };
    if (/^[^(]*\([^,()]+,\s*(rules\b|\{)/.test(copy.choose)) copy.extra = [rules];
    return {};
  }

  function ask({ copy: number, history }) {
    const copy = copies.get(number);
    enter(copy);
    const value = copy.choose.call(undefined, history, ...copy.extra);
    const code = Array.isArray(value) && value.every(isSymbol) ? value.join("") : value;
    if (typeof code === "string") return { code: code.slice(0, 100) };
    return { returned: value === undefined || value === null ? null : show(value).slice(0, 100) };
  }

  function isSymbol(item) {
    return ["string", "number"].includes(typeof item) && String(item).length === 1;
  }

  /** A variable that was never declared is global, and must still belong to one copy alone. */
  function enter(copy) {
    builtIns ??= new Set(Object.keys(globalThis));
    if (copy === current) return;
    for (const name of Object.keys(globalThis).filter((key) => !builtIns.has(key))) {
      if (current) current.globals[name] = globalThis[name];
      delete globalThis[name];
    }
    Object.assign(globalThis, copy.globals);
    current = copy;
  }

  function withoutExports(source) {
    return source
      .replace(/^#!/, "//")
      .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (list) => list.replace(/[^\n]/g, ""))
      .replace(/^[ \t]*export +default +(?=\(|function *\(|\w+ *=>)/m, "const choose = ")
      .replace(/^[ \t]*export +(default +)?/gm, "");
  }

  function refuseImport() {
    throw new Error("a function bot is one file, and cannot require another");
  }

  /** Not every engine gives the line, so find the shortest beginning that fails in the same way. */
  function findSyntaxError(script) {
    const lines = script.split("\n");
    const faultOfFirst = (count) => {
      try {
        evaluate(`throw null; ${lines.slice(0, count).join("\n")}`);
      } catch (error) {
        return error?.message;
      }
    };
    const message = faultOfFirst(lines.length);
    if (!message) return undefined;
    let line = lines.length;
    while (line > 1 && faultOfFirst(line - 1) === message) line--;
    return { kind: "SyntaxError", message, line };
  }

  function describe(error) {
    const line = Number(String(error?.stack).split(`${FILE}:`)[1]?.split(":")[0]);
    const message = error instanceof Error ? error.message : show(error);
    return { kind: error?.name ?? "Error", message: message.slice(0, 300), line };
  }

  function print(...values) {
    if (printed.length >= MOST_PRINTED) return;
    printed = `${printed}${values.map(show).join(" ")}\n`.slice(0, MOST_PRINTED);
  }

  function show(value) {
    const plain = value instanceof Set || value instanceof Map ? [...value] : value;
    const isData = Array.isArray(plain) || plain?.constructor === Object;
    try {
      return isData ? stringify(plain) : String(plain);
    } catch {
      return "[object]";
    }
  }

  function watch(owner, name, source) {
    if (!owner?.[name]) return;
    const original = owner[name].bind(owner);
    owner[name] = (...given) => {
      reliedOn ??= source;
      return original(...given);
    };
  }

  watch(Math, "random", "chance");
  watch(globalThis.crypto, "getRandomValues", "chance");
  watch(globalThis.crypto, "randomUUID", "chance");
  watch(globalThis.performance, "now", "clock");
  watch(Date, "now", "clock");
  globalThis.Date = new Proxy(Date, {
    apply: (RealDate) => String(new RealDate(RealDate.now())),
    construct: (RealDate, given) => new RealDate(...(given.length > 0 ? given : [RealDate.now()])),
  });

  // What a script's variables hold cannot be seen from outside it, so there is no snapshot.
  const actions = { load, ask, snapshot: () => ({}) };

  return (text) => {
    const request = parse(text);
    [printed, reliedOn] = ["", null];
    try {
      return stringify({ ...actions[request.do](request), printed, reliedOn });
    } catch (error) {
      return stringify({ error: describe(error), printed, reliedOn });
    }
  };
})();
