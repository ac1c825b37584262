import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { TOPICS } from "../../api/watch/messages.ts";
import { parseMeasure } from "../../game/rules/measures.ts";
import { isoTime } from "../../game/rules/time.ts";
import { readView } from "../../server/audience/read-view.ts";
import { openDatabase } from "../../server/history/database.ts";
import type { ResolvedBoard } from "../../server/history/standings.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { formatTime } from "../parts/format.ts";
import { LiveBoard, type Showing } from "../parts/live-board.tsx";
import { sceneOf } from "../parts/scene.ts";

interface LivePage {
  readonly title: string;
  readonly board: ResolvedBoard;
  readonly isProjector?: boolean;
  readonly above?: Child;
  readonly below?: Child;
}

/** A page that shows a board whole without its script, and follows the board with it. */
export async function renderLivePage(c: Context<AppEnv>, page: LivePage): Promise<Response> {
  const { title, board, isProjector = false } = page;
  const showing: Showing = {
    url: c.req.url,
    rankBy: parseMeasure(c.req.query("rankBy") || "skill"),
    from: Math.max(1, Number.parseInt(c.req.query("from") ?? "", 10) || 1),
    isProjector,
  };
  const view = await readView(openDatabase(c.env.DB), board);
  const live = <LiveBoard scene={sceneOf(view, view.readAt, showing.rankBy)} showing={showing} />;
  // Pages that were opened before a deploy ask for this part alone.
  if (c.req.query("fragment") !== undefined) return c.html(live);

  return c.render(
    <>
      {page.above}
      <p id="connection">As of {formatTime(isoTime(view.readAt))}</p>
      <div id="live" data-board={TOPICS.board(board)} data-showing={JSON.stringify(showing)}>
        {live}
      </div>
      {page.below}
    </>,
    { title, script: "standings", isProjector },
  );
}
