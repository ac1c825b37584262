// The ways in and out: a slip's code, a name of one's own, and "not you?".
import { inventName } from "../../admin/bot-names.ts";
import { MAX_NAME_LENGTH, parseName } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { clientFor, linkOf } from "./account.ts";
import type { Desk } from "./desk.ts";
import { ask } from "./dialog.tsx";

const PLAIN_BOX = { autocomplete: "off", spellcheck: false, required: true } as const;

export function signInBySlip(desk: Desk, why = ""): Promise<boolean> {
  return ask({
    title: "Type the code from your slip",
    body: (
      <>
        <p>{why} Your teacher gives you a slip with a code, or a personal link to open.</p>
        <label>
          Code <input {...PLAIN_BOX} autocapitalize="characters" placeholder="XXXX-XXXX-XXXX" />
        </label>
      </>
    ),
    yes: "Sign in",
    async act(code) {
      const student = await clientFor()
        .call("POST /sign-in", { body: { code } })
        .catch(reword("wrong_key", "no slip has this code: check each character"));
      await desk.seat(student, { carry: !desk.trouble });
    },
  });
}

export function claimName(desk: Desk): Promise<boolean> {
  const suggestion = inventName(secureRandom, () => false);
  return ask({
    title: "Name your bot",
    body: (
      <>
        <p>Everyone will see this name, so do not use your own. Letters and digits only.</p>
        <label>
          Bot's name <input {...PLAIN_BOX} maxlength={MAX_NAME_LENGTH} value={suggestion} />
        </label>
      </>
    ),
    yes: "Claim it and play",
    async act(text) {
      const name = parseName(text.replaceAll(" ", ""));
      const student = await clientFor()
        .call("POST /players", { body: { name } })
        .catch(reword("name_taken", `${name} is taken: choose another name`));
      await desk.seat(student, { carry: true });
    },
  });
}

export function signOut(desk: Desk): Promise<boolean> {
  const { student, account } = desk;
  return ask({
    title: `Clear ${student?.name} from this computer?`,
    body: (
      <>
        <p>This removes the name and its code from this browser. Download any code to keep.</p>
        {account?.mayHandIn ? (
          <p>What was handed in is safe, and the slip or personal link brings it back.</p>
        ) : (
          <label>
            To use this name again, keep its link, and keep it secret
            <input readonly value={student && linkOf(student)} />
          </label>
        )}
      </>
    ),
    yes: "Clear it",
    act: () => desk.leave(),
  });
}

function reword(code: Refusal["code"], message: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Refusal && error.code === code ? new Error(message) : error;
  };
}
