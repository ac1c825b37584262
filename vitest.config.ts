import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { QUIET_ENV } from "./src/hosting/wrangler.ts";

Object.assign(process.env, QUIET_ENV);

const MINUTE = 60_000;
const patient = {
  testTimeout: 2 * MINUTE,
  hookTimeout: 2 * MINUTE,
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "wrangler.toml" },
            miniflare: { bindings: { MIGRATIONS: await readD1Migrations("migrations") } },
          }),
        ],
        test: {
          ...patient,
          name: "worker",
          include: ["test/{audience,history,http,live,release,web}/*.test.ts"],
          setupFiles: ["test/support/setup.ts"],
        },
      },
      {
        test: {
          ...patient,
          name: "node",
          include: [
            "test/{analysis,bots,budget,cli,contract,hosting,judge,programs,ranking,roster,rules,runs,skill}/*.test.ts",
          ],
        },
      },
      { test: { ...patient, name: "browser", include: ["test/browser/*.test.ts"] } },
      { test: { ...patient, name: "examples", include: ["test/examples/*.test.ts"] } },
      { test: { ...patient, name: "slow", include: ["test/slow/*.test.ts"] } },
      {
        test: {
          ...patient,
          testTimeout: 10 * MINUTE,
          name: "install",
          include: ["test/install/*.test.ts"],
        },
      },
    ],
  },
});
