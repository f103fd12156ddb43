import type { ComponentChildren, JSX } from "preact";
import { Failure, Form, type ReadField } from "./forms";
import { useAction } from "./hooks";

interface Props {
  button: string;
  /** Whatever it throws is shown above the button. */
  onSubmit(field: ReadField): Promise<unknown>;
  children: ComponentChildren;
}

/** The form of a page that does one thing. */
export function CardForm({ button, onSubmit, children }: Props): JSX.Element {
  const action = useAction();
  return (
    <Form class="card stack" onSubmit={(field) => action.run(() => onSubmit(field))}>
      {children}
      <Failure error={action.error} />
      <button type="submit" class="primary" disabled={action.busy}>
        {button}
      </button>
    </Form>
  );
}
