import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  schema: ["src/server/history/schema.ts", "src/server/history/views.ts"],
  // scripts/migrations.ts points a check at a scratch copy.
  out: process.env.MIGRATIONS_DIR ?? "migrations",
});
