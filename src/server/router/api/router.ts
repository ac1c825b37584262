import { contractRouter } from "../../../api/play/router.ts";
import type { AppEnv } from "../env.ts";

export const newRouter = contractRouter<AppEnv>;
