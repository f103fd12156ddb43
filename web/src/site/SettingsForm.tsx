import type { JSX } from "preact";
import { inBackground } from "../api/inBackground";
import type { Settings } from "../api/types";
import { changeSettings, settings } from "../session/session";
import { t } from "../text/t";
import { Check, Choice, Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";

const themes = [
  ["system", t("settings.theme.system")],
  ["light", t("settings.theme.light")],
  ["dark", t("settings.theme.dark")],
] as const;

export function SoundSwitch(): JSX.Element {
  return (
    <Check
      label={t("settings.sound")}
      value={settings.value.sound}
      onChange={(sound) => inBackground(changeSettings({ sound }))}
    />
  );
}

export function SettingsForm(): JSX.Element {
  const action = useAction();
  const change = (some: Partial<Settings>): Promise<void> => action.run(() => changeSettings(some));
  return (
    <div class="stack">
      <Choice
        label={t("settings.theme.label")}
        options={themes}
        value={settings.value.theme}
        onChange={(theme) => change({ theme })}
      />
      <SoundSwitch />
      <Check
        label={t("settings.patterns")}
        hint={t("settings.patternsHint")}
        value={settings.value.patterns}
        onChange={(patterns) => change({ patterns })}
      />
      <Check
        label={t("settings.autoConfirm")}
        hint={t("settings.autoConfirmHint")}
        value={settings.value.auto_confirm}
        onChange={(on) => change({ auto_confirm: on })}
      />
      <Failure error={action.error} />
    </div>
  );
}
