import type { JSX } from "preact";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { useChoices } from "../../lobby/create/GameForm";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { Choice, Failure, Form } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { arrangedChoices, GameSettingsFolds, PaceChoice, settingsFor } from "../GameSettings";

interface Props {
  /** The id of the viewer's clan. */
  from: string;
  rival: Schemas["Clan"];
  onClose(): void;
}

/** By the number of seats. */
const sideSizes = [2, 3, 4, 5, 6].map((size) => [2 * size, String(size)] as const);

export function ChallengeDialog({ from, rival, onClose }: Props): JSX.Element {
  const action = useAction();
  const form = useChoices(() =>
    arrangedChoices({ turnSeconds: 86_400, quiet: false, turnLimit: 30 }),
  );
  const { choices, change } = form;

  async function send(): Promise<void> {
    const body = {
      rival: rival.id,
      side_size: choices.seats / 2,
      game: await settingsFor(choices),
    };
    await http.create("/clans/{id}/challenges", { params: { path: { id: from } }, body });
    onClose();
  }

  return (
    <Dialog title={t("clans.challengeNamed", rival)} class="challenge" onClose={onClose}>
      <Form onSubmit={() => action.run(send)}>
        <p>{t("clans.challengeHint")}</p>
        <Choice
          label={t("clans.sideSize")}
          options={sideSizes}
          value={choices.seats}
          onChange={(seats) => change({ seats })}
        />
        <PaceChoice {...form} />
        <GameSettingsFolds {...form} />
        <Failure error={action.error} />
        <button type="submit" class="primary" disabled={action.busy}>
          {t("create.sendChallenge")}
        </button>
      </Form>
    </Dialog>
  );
}
