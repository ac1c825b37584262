import { availableParallelism } from "node:os";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { buildIfStale } from "./bin/build.js";
import { QUIET_ENV } from "./src/cli/hosting/wrangler.ts";

Object.assign(process.env, QUIET_ENV);
await buildIfStale();

const MINUTE = 60_000;
const common = {
  css: true,
  testTimeout: 2 * MINUTE,
  hookTimeout: 2 * MINUTE,
  expect: { poll: { timeout: 15_000 } },
};

const BUNDLED_FOR_TESTS = [
  "@hono/zod-openapi",
  "drizzle-orm",
  "drizzle-orm/d1",
  "drizzle-orm/errors",
  "drizzle-orm/sqlite-core",
  "fast-check",
  "hono",
  "hono/cors",
  "hono/html",
  "hono/jsx",
  "hono/jsx-renderer",
  "hono/jsx/jsx-dev-runtime",
  "hono/route",
  "hono/secure-headers",
  "zod",
];

/** Does for tests what the bundler does with `import ... with { type: "text" }`. */
const textImports = {
  name: "text-imports",
  enforce: "pre",
  transform: (code: string) => code.replaceAll('" with { type: "text" }', '?raw"'),
} as const;

/** These keep no state and start nothing, so they can share a process. */
const PURE = [
  "test/{game,api,grading,admin}/**/*.test.ts",
  "test/{release/compare,web/scene}.test.ts",
];
const BROWSER = "test/**/*.browser.test.ts";
const SLOW = "test/**/*.slow.test.ts";

function onNode(name: string, include: string[], options = {}) {
  return { plugins: [textImports], test: { ...common, name, include, ...options } };
}

export default defineConfig({
  test: {
    // Most tests wait on another process for much of their time.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "wrangler.toml" },
            miniflare: { bindings: { MIGRATIONS: await readD1Migrations("migrations") } },
          }),
        ],
        test: {
          ...common,
          name: "worker",
          include: ["test/{server,release,web}/**/*.test.ts"],
          exclude: [...PURE, BROWSER, SLOW],
          setupFiles: ["test/support/setup.ts"],
          // Each file starts a runtime, which would otherwise load these a module at a time.
          deps: { optimizer: { ssr: { enabled: true, include: BUNDLED_FOR_TESTS } } },
        },
      },
      onNode("pure", PURE, { isolate: false }),
      onNode("command", ["test/{referee,runner,judge,cli}/**/*.test.ts"], { exclude: [SLOW] }),
      onNode("browser", [BROWSER]),
      onNode("examples", ["test/examples/*.test.ts"]),
      onNode("slow", [SLOW], { testTimeout: 5 * MINUTE }),
      onNode("install", ["test/install/*.test.ts"], { testTimeout: 10 * MINUTE }),
    ],
  },
});
