import type { JSX } from "preact";
import type { Settings } from "../api/types";
import { Check, Choice, Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { changeSettings, settings } from "./session";

const themes = [
  ["system", "As my device"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export function SettingsForm(): JSX.Element {
  const action = useAction();
  const change = (some: Partial<Settings>): Promise<void> => action.run(() => changeSettings(some));
  return (
    <div class="stack">
      <Choice
        label="Theme"
        options={themes}
        value={settings.value.theme}
        onChange={(theme) => change({ theme })}
      />
      <Check
        label="Patterns"
        hint="Each territory has a pattern as well as a colour."
        value={settings.value.patterns}
        onChange={(patterns) => change({ patterns })}
      />
      <Check
        label="Save orders as I give them"
        hint="Every legal draft is confirmed by itself. You still say when you are ready."
        value={settings.value.auto_confirm}
        onChange={(on) => change({ auto_confirm: on })}
      />
      <Failure error={action.error} />
    </div>
  );
}
