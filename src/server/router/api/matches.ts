import { matchRoutes as routesOver } from "../../../api/play/match-routes.ts";
import { objectStore } from "../text-protocol.ts";

export const matchRoutes = routesOver(objectStore);
