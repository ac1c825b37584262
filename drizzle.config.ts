import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  schema: ["src/history/schema.ts", "src/history/views.ts"],
  // scripts/migrations.ts points a check at a scratch copy.
  out: process.env.MIGRATIONS_DIR ?? "migrations",
});
