/** @jsxImportSource hono/jsx/dom */
// What the server holds of the student's: a name, a place on the ladder, and hand-ins.
import type { FC } from "hono/jsx";
import type { HandIn } from "../../../api/hand-ins.ts";
import { PROVEN_GAMES } from "../../../game/ranking/standings.ts";
import { formatScore, plural } from "../../../game/rules/words.ts";
import type { Account } from "../account.ts";
import type { Bench } from "../bench.ts";
import type { Desk } from "../desk.ts";
import { replaceWork } from "../files.tsx";
import { deadlineOf, isLate } from "../hand-in.ts";
import type { Ladder, Placing } from "../ladder.ts";
import { signInBySlip, signOut } from "../sign-in.tsx";

const LOCAL_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const When: FC<{ iso: string }> = ({ iso }) => (
  <time datetime={iso}>{LOCAL_TIME.format(new Date(iso))}</time>
);

export const Who: FC<{ desk: Desk }> = ({ desk }) => (
  <>
    {!desk.account?.mayHandIn && (
      <button type="button" class="slip" onClick={() => signInBySlip(desk)}>
        Type the code from your slip
      </button>
    )}
    {desk.student && (
      <span>
        <b>{desk.student.name}</b>,{" "}
        <button type="button" class="link" onClick={() => signOut(desk)}>
          not you?
        </button>
      </span>
    )}
  </>
);

export const News: FC<{ desk: Desk; bench: Bench; ladder: Ladder }> = ({ desk, bench, ladder }) => {
  const { account, variant, homeGame } = desk;
  const enterAfresh = () => bench.perform((signal) => ladder.enter(signal, { afresh: true }));
  return (
    <>
      {desk.trouble && <p class="warning">{desk.trouble}</p>}
      {account?.event && variant.name !== homeGame && (
        <p class="warning">
          This is {variant.name}, but <a href="/code">your contest plays {homeGame}</a>.
        </p>
      )}
      {ladder.unfinished && !bench.isBusy && (
        <p class="warning">
          A match on the ladder is half played. Press Put on the ladder to finish it before it runs
          out of time and gets the worst score.
        </p>
      )}
      {ladder.placing && (
        <OnTheLadder placing={ladder.placing} game={variant.name} onAfresh={enterAfresh} />
      )}
      {account?.mayHandIn && (
        <HandIns
          account={account}
          source={desk.editor.source}
          onOpen={({ language, source }) => replaceWork(desk, language, source, "the hand-in")}
        />
      )}
    </>
  );
};

const OnTheLadder: FC<{ placing: Placing; game: string; onAfresh: () => void }> = (props) => {
  const { standing, bots } = props.placing;
  return (
    <section class="card placed" aria-label="On the ladder">
      <div class="score">
        <strong>#{standing.rank}</strong>
        <span>
          {standing.player} is on the ladder
          <small>
            Of {plural(bots, "bot")}, with {formatScore(standing.skill)} over{" "}
            {plural(standing.games, "game")}
          </small>
        </span>
        <a href={`/?variant=${props.game}`}>See the standings</a>
      </div>
      {standing.games > PROVEN_GAMES && (
        <p class="note">
          That counts your earlier games too. Once a day, you can{" "}
          <button type="button" class="link" onClick={props.onAfresh}>
            start afresh with this bot
          </button>
          , on every ladder.
        </p>
      )}
    </section>
  );
};

const HandIns: FC<{ account: Account; source: string; onOpen: (one: HandIn) => void }> = ({
  account,
  source,
  onOpen,
}) => {
  const deadline = deadlineOf(account);
  const [last] = account.handIns;
  const counted = account.handIns.find((one) => !isLate(one, account));
  const isLastLate = last !== counted;
  return (
    <section class="card hand-ins" aria-label="Hand-ins">
      <p>
        {last ? (
          <>
            <b class={isLastLate ? "late" : "in-time"}>
              Handed in{deadline && (isLastLate ? " after the deadline" : " before the deadline")}
            </b>
            , on <When iso={last.handedInAt} />.{" "}
          </>
        ) : (
          <b>Nothing handed in yet. </b>
        )}
        {isLastLate && !counted && "It does not count. "}
        {isLastLate && counted && (
          <>
            The one from <When iso={counted.handedInAt} /> counts instead.{" "}
          </>
        )}
        {last && last.source !== source && "What is in the editor now is not handed in. "}
        {deadline && (
          <small>
            The deadline for {account.event?.slug}: <When iso={deadline} />. Your last hand-in
            before then is the one that plays.
          </small>
        )}
      </p>
      {[...new Set([last ?? [], counted ?? []].flat())].map((one) => (
        <details key={one.handedInAt}>
          <summary>{one === last ? "See what you handed in" : "See the one that counts"}</summary>
          <pre tabindex={0}>{one.source}</pre>
          <p class="note">
            <button type="button" class="link" onClick={() => onOpen(one)}>
              Bring it back into the editor
            </button>{" "}
            Its fingerprint begins <code>{one.sha256.slice(0, 12)}</code>.
          </p>
        </details>
      ))}
    </section>
  );
};
