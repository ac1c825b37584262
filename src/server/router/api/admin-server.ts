import * as routes from "../../../api/admin-server.ts";
import { readDailyBudget, readSettings } from "../../../api/settings.ts";
import { isoTime } from "../../../game/rules/time.ts";
import { openDatabase } from "../../history/database.ts";
import { restartEveryLadder } from "../../history/players.ts";
import { readSpending } from "../../history/spending.ts";
import { sweep } from "../../live/chores-object.ts";
import { publish } from "./changes.ts";
import { newRouter } from "./router.ts";

export const adminServerRoutes = newRouter();

adminServerRoutes.openapi(routes.readSettings, (c) => c.json(readSettings(c.env), 200));

adminServerRoutes.openapi(routes.readSpending, async (c) =>
  c.json(await readSpending(openDatabase(c.env.DB), readDailyBudget(c.env), Date.now()), 200),
);

adminServerRoutes.openapi(routes.restartLadders, async (c) => {
  const players = await restartEveryLadder(openDatabase(c.env.DB));
  publish(c, "everything");
  return c.json({ players, restartedAt: isoTime(Date.now()) }, 200);
});

adminServerRoutes.openapi(routes.sweep, async (c) => c.json({ pending: await sweep(c.env) }, 200));
