import { type Handler, Hono } from "hono";
import { watch } from "../server/audience/watch.ts";
import type { AppEnv } from "../server/router/env.ts";
import { organizerPage } from "./organizer/page.tsx";
import { eventPage, homePage, projectorPage } from "./pages/boards.tsx";
import { pageFrame, pageHeaders } from "./pages/frame.tsx";
import { gamePage } from "./pages/games/game.tsx";
import { playPage } from "./pages/play.tsx";
import { playerPage } from "./pages/players/player.tsx";
import type { ApiDocument } from "./pages/reference/openapi-outline.ts";
import { referencePage } from "./pages/reference/reference.tsx";
import { SANDBOX_POLICY } from "./sandbox/policy.ts";
import { workshopPage } from "./workshop/page.tsx";

const PAGES_THAT_RUN_BOTS = ["/code", "/organizer"];

export function pageRoutes(apiDocument: ApiDocument): Hono<AppEnv> {
  const pages: Record<string, Handler<AppEnv>> = {
    "/": homePage,
    "/players/:name": playerPage,
    "/games/:id": gamePage,
    "/games/:id/:number": gamePage,
    "/events/:slug": eventPage,
    "/events/:slug/projector": projectorPage,
    "/code": workshopPage,
    "/organizer": organizerPage,
    "/play": playPage,
    "/docs": referencePage(apiDocument),
  };
  const routes = new Hono<AppEnv>();
  routes.get("/watch", watch);
  // First, so that it has the last word.
  for (const path of PAGES_THAT_RUN_BOTS) routes.use(path, pageHeaders(SANDBOX_POLICY));
  // On every path that is left, because a browser that asks for an unknown one gets a page too.
  routes.use(pageHeaders(), pageFrame);
  for (const [path, page] of Object.entries(pages)) {
    routes.get(path, (c, next) => {
      // So that its errors are pages too.
      c.set("isPage", true);
      return page(c, next);
    });
  }
  return routes;
}
