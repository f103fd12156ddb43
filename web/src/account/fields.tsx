import type { JSX } from "preact";
import { Field } from "../ui/forms";
import { me } from "./session";

export function NameField({ initial }: { initial?: string }): JSX.Element {
  return (
    <Field
      label="Name"
      name="name"
      defaultValue={initial}
      required
      autocomplete="username"
      autocapitalize="off"
    />
  );
}

export function PasswordField({ label = "Password", name = "password" }): JSX.Element {
  return (
    <Field label={label} name={name} type="password" required autocomplete="current-password" />
  );
}

export function NewPasswordField({ label = "Password", required = true }): JSX.Element {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      required={required}
      minLength={8}
      hint="At least 8 characters."
      autocomplete="new-password"
    />
  );
}

/** For a page that is about to sign a guest's browser in as someone else. */
export function GuestWarning(): JSX.Element | null {
  if (me.value?.kind !== "guest") return null;
  return (
    <p class="notice warn">
      You are playing as the guest {me.value.name}. To keep that guest's games,{" "}
      <a href="/account">give it a password</a> first.
    </p>
  );
}
