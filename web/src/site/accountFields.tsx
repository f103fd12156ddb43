import type { JSX } from "preact";
import { me } from "../session/session";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { Field } from "../ui/forms";

export function NameField({ initial }: { initial?: string }): JSX.Element {
  return (
    <Field
      label={t("account.name")}
      name="name"
      defaultValue={initial}
      required
      autocomplete="username"
      autocapitalize="off"
    />
  );
}

export function PasswordField({ label = t("account.password"), name = "password" }): JSX.Element {
  return (
    <Field label={label} name={name} type="password" required autocomplete="current-password" />
  );
}

export function NewPasswordField({ label = t("account.password"), required = true }): JSX.Element {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      required={required}
      minLength={8}
      hint={t("account.passwordHint")}
      autocomplete="new-password"
    />
  );
}

/** For a page that is about to sign a guest's browser in as someone else. */
export function GuestWarning(): JSX.Element | null {
  if (me.value?.kind !== "guest") return null;
  return (
    <p class="notice warn">
      {rich("account.guestWarning", { name: me.value.name, link: linkTag("/account") })}
    </p>
  );
}
