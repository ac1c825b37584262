import { type Handler, Hono } from "hono";
import type { AppEnv } from "../server/router/env.ts";
import { eventPage, projectorPage } from "./pages/event.tsx";
import { gamePage } from "./pages/game.tsx";
import { homePage } from "./pages/home.tsx";
import { playPage } from "./pages/play.tsx";
import { playerPage } from "./pages/player.tsx";
import { referencePage } from "./pages/reference.tsx";
import { pageFrame, pageHeaders } from "./parts/frame.tsx";
import type { ApiDocument } from "./parts/openapi-outline.ts";
import { watchBoard } from "./watch.ts";

export function pageRoutes(apiDocument: ApiDocument): Hono<AppEnv> {
  const pages: Record<string, Handler<AppEnv>> = {
    "/": homePage,
    "/players/:name": playerPage,
    "/games/:id": gamePage,
    "/games/:id/:number": gamePage,
    "/events/:slug": eventPage,
    "/events/:slug/projector": projectorPage,
    "/play": playPage,
    "/docs": referencePage(apiDocument),
  };
  const routes = new Hono<AppEnv>();
  routes.get("/watch", watchBoard);
  // On every path that is left, because a browser that asks for an unknown one gets a page too.
  routes.use(pageHeaders, pageFrame);
  for (const [path, page] of Object.entries(pages)) {
    routes.get(path, (c, next) => {
      // So that its errors are pages too.
      c.set("isPage", true);
      return page(c, next);
    });
  }
  return routes;
}
