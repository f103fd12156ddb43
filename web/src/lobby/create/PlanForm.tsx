import type { ComponentChildren, JSX } from "preact";
import { MapPicker } from "../../maps/MapPicker";
import { Failure, Form, type ReadField } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { Company } from "./Company";
import type { PlanProps } from "./plan";
import { Rules } from "./Rules";
import { Time } from "./Time";
import "./create.css";

interface Props extends PlanProps {
  button: string;
  onSubmit(field: ReadField): Promise<void>;
  /** The cards that name the game and its players. */
  children: ComponentChildren;
}

/** The form that creates a game, or many. */
export function PlanForm({ plan, change, button, onSubmit, children }: Props): JSX.Element {
  const action = useAction();
  return (
    <Form class="create" onSubmit={(field) => action.run(() => onSubmit(field))}>
      <div class="stack">
        {children}
        <Time plan={plan} change={change} />
        <Rules plan={plan} change={change} />
        <Company plan={plan} change={change} />
      </div>
      <MapPicker
        choice={plan.map}
        seats={plan.seats}
        fog={plan.fog}
        onChange={(map) => change({ map })}
        onSeats={(seats) => change({ seats, seatsChosen: true })}
      />
      <footer>
        <Failure error={action.error} />
        <button type="submit" class="primary large" disabled={action.busy}>
          {button}
        </button>
      </footer>
    </Form>
  );
}
