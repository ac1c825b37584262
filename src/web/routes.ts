import { type Handler, Hono } from "hono";
import type { AppEnv } from "../env.ts";
import { eventPage } from "./event-page.tsx";
import { gamePage } from "./game-page.tsx";
import { homePage } from "./home-page.tsx";
import type { ApiDocument } from "./openapi-outline.ts";
import { playPage } from "./play-page.tsx";
import { playerPage } from "./player-page.tsx";
import { referencePage } from "./reference-page.tsx";

export function pageRoutes(apiDocument: ApiDocument): Hono<AppEnv> {
  const pages: Record<string, Handler<AppEnv>> = {
    "/": homePage,
    "/players/:name": playerPage,
    "/games/:id": gamePage,
    "/games/:id/:number": gamePage,
    "/events/:slug": eventPage,
    "/play": playPage,
    "/docs": referencePage(apiDocument),
  };
  const routes = new Hono<AppEnv>();
  for (const [path, page] of Object.entries(pages)) {
    routes.get(path, (c, next) => {
      // So that its errors are pages too.
      c.set("isPage", true);
      return page(c, next);
    });
  }
  return routes;
}
