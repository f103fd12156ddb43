import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { http } from "../api/http";
import { Refusal } from "../api/refusal";
import type { Schemas } from "../api/types";
import { ensureUser } from "../session/session";
import { mayPlay } from "../session/site";
import { MembersOnly } from "../site/MembersOnly";
import { Page } from "../site/Page";
import { t } from "../text/t";
import { Failure, Field } from "../ui/forms";
import { useAction } from "../ui/hooks";

/** The server's limit on a request. */
const mostBytes = 8 * 2 ** 20;

async function readRecord(file: File): Promise<Schemas["Record"]> {
  if (file.size > mostBytes) throw new Refusal(t("replay.tooLarge"));
  try {
    return JSON.parse(await file.text());
  } catch {
    throw new Refusal(t("replay.notJson"));
  }
}

export function ReplayPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  if (!mayPlay.value) return <MembersOnly title={t("replay.title")} />;

  async function open(file: File): Promise<void> {
    const body = await readRecord(file);
    await ensureUser();
    const game = await http.create("/replays", { body });
    route(`/games/${game.id}?turn=0`);
  }

  return (
    <Page title={t("replay.title")}>
      <div class="card stack">
        <p>{t("replay.intro")}</p>
        <Field
          label={t("replay.file")}
          hint={t("replay.hint")}
          type="file"
          accept=".json,application/json"
          disabled={action.busy}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void action.run(() => open(file));
            currentTarget.value = "";
          }}
        />
        {action.busy && <p role="status">{t("replay.checking")}</p>}
        <Failure error={action.error} />
      </div>
    </Page>
  );
}
