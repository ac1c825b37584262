import fc from "fast-check";
import { expect, test } from "vitest";
import { record } from "../../support/games.ts";
import { ADMIN, api, inMs, openEvent, send, startGame, startMatch } from "../../support/http.ts";

const OTHER_ROUTES = [
  "/himastermind/newgame/{name}",
  "/himastermind/newgame/{name}/{any}",
  "/himastermind/play/{id}/{guess}",
  "/",
  "/players/{name}",
  "/games/{id}",
  "/games/{id}/{number}",
  "/events/{slug}",
  "/play",
  "/docs",
  "/{any}/{any}",
];
const OPTIONS = "variant event practice secret turn cursor limit format from chart fragment".split(
  " ",
);

test("seeded random paths and bodies at every route get no 5xx", async () => {
  const keys = await openEvent();
  const ids = [await startGame(), await startMatch({ games: 2 }), await record("Bot", [1, 2])];
  const good = {
    id: ids,
    name: ["Ada", "Bot", "New"],
    slug: ["final", "cup"],
    guess: ["123456", "RGBY"],
    number: [1, 2],
    player: ["Bot"],
    games: [1, 2],
    variant: ["digits", "colors"],
    event: ["final"],
    practice: [true],
    secrets: [["123456"]],
    turn: [1, 2],
    guesses: [["123456"], ["123456", null], ["resign", "111111"]],
    names: [[], ["Cy"]],
    hidden: [false],
    reason: ["why"],
    minMatch: [1],
    entrants: [[], ["Ada", "Bob"]],
    addEntrants: [["Ada"]],
    opensAt: [inMs(-1000)],
    closesAt: [inMs(7_200_000)],
    limit: [1],
    format: ["csv"],
    cursor: [btoa('["a","b"]'), btoa('[1,"b"]'), btoa('["a",1]'), btoa('"a"')],
  };
  const nasty = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string(),
    fc.constantFrom(
      "",
      "__proto__",
      "constructor",
      "' OR 1=1 --",
      "\0",
      "1e999",
      "-1",
      "9".repeat(400),
      "9999-12-31T23:59:59-23:59",
    ),
  );
  const usually = (name, otherwise) =>
    good[name]
      ? fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...good[name]) }, otherwise)
      : otherwise;
  const inUrl = (name) =>
    usually(
      name,
      fc.oneof(nasty.map(encodeURIComponent), fc.constantFrom("%", "%E0%A4%A", "%FF", "a/b")),
    );

  const { paths } = (await api("/openapi.json")).json;
  const routes = [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, spec]) => [path, method, spec]),
    ),
    ...OTHER_ROUTES.map((path) => [path, "get", {}]),
  ];
  const statuses = new Set();
  for (const [template, usualMethod, spec] of routes) {
    const { properties = {}, required = [] } =
      spec.requestBody?.content["application/json"].schema ?? {};
    const fields = Object.keys(properties).map((name) => [
      name,
      usually(name, fc.oneof(fc.jsonValue(), nasty)),
    ]);
    const request = fc.record({
      path: fc.tuple(
        ...template
          .split("/")
          .map((part) => (part.startsWith("{") ? inUrl(part.slice(1, -1)) : fc.constant(part))),
      ),
      options: fc.array(
        fc.constantFrom(...OPTIONS).chain((name) => inUrl(name).map((value) => `${name}=${value}`)),
        { maxLength: 2 },
      ),
      method: fc.oneof(
        { weight: 9, arbitrary: fc.constant(usualMethod) },
        fc.constantFrom("get", "head", "put", "delete", "post"),
      ),
      body: fc.oneof(
        { weight: 6, arbitrary: fc.record(Object.fromEntries(fields), { requiredKeys: required }) },
        fc.json(),
        nasty,
      ),
      key: template.includes("admin")
        ? fc.constant(ADMIN)
        : fc.constantFrom(undefined, undefined, keys.Ada, "junk"),
    });
    for (const { path, options, method, body, key } of fc.sample(request, {
      seed: 4,
      numRuns: 50,
    })) {
      const url = `${path.join("/")}?${options.join("&")}`;
      const hasBody = method !== "get" && method !== "head";
      const reply = await send(url, {
        method: method.toUpperCase(),
        key,
        body: hasBody ? body : undefined,
      });
      expect(reply.status, `${method} ${url} ${JSON.stringify(body)}`).toBeLessThan(500);
      statuses.add(reply.status);
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 401, 404, 405, 409]));
});
