import type { JSX } from "preact";
import { withKey } from "../../text/format";
import type { Command } from "../commands/command";
import type { WithParts } from "../commands/parts";

type CommandButtonProps<Args extends unknown[]> = WithParts<"runner"> & {
  command: Command<Args>;
  args?: NoInfer<Args>;
  /** A further reason why it cannot be pressed. */
  disabledReason?: string;
} & Omit<JSX.IntrinsicElements["button"], "command">;

/** A command's button. Greyed, it can still be pressed, and then says why it does nothing. */
export function CommandButton<Args extends unknown[]>(
  props: CommandButtonProps<Args>,
): JSX.Element {
  const { parts, command, args = [] as unknown as Args, disabledReason, ...button } = props;
  const reason = parts.runner.whyNot(command) ?? disabledReason;
  const key = args.length === 0 ? command.keys?.[0] : undefined;
  return (
    <button
      type="button"
      data-command={[command.name, ...args].join(" ")}
      aria-disabled={reason !== undefined}
      title={reason ?? withKey(command.help, key)}
      onClick={() => parts.runner.run(command, ...args)}
      {...button}
    />
  );
}
