import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MapPicker } from "../../maps/MapPicker";
import { Failure, Field, type FieldProps, Form, type ReadField } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import type { ChoicesProps, GameChoices } from "./choices";
import { ForCommanders } from "./ForCommanders";
import { Rules } from "./Rules";
import { Social } from "./Social";
import { Time } from "./Time";
import "./create.css";

interface Props extends ChoicesProps {
  button: string;
  onSubmit(field: ReadField): Promise<void>;
  /** The cards that name the game and its players. */
  children: ComponentChildren;
}

export function useChoices(initial: () => GameChoices): ChoicesProps {
  const [choices, setChoices] = useState(initial);
  return { choices, change: (some) => setChoices((before) => ({ ...before, ...some })) };
}

export function GameName({ choices, change, ...field }: ChoicesProps & FieldProps): JSX.Element {
  return (
    <Field
      {...field}
      name="name"
      value={choices.name}
      onInput={(event) => change({ name: event.currentTarget.value })}
    />
  );
}

/** The form that creates a game, or many. */
export function GameForm({ choices, change, button, onSubmit, children }: Props): JSX.Element {
  const action = useAction();
  return (
    <Form class="create" onSubmit={(field) => action.run(() => onSubmit(field))}>
      <div class="stack">
        {children}
        <Time choices={choices} change={change} />
        <Rules choices={choices} change={change} />
        <Social choices={choices} change={change} />
        <ForCommanders choices={choices} change={change} />
      </div>
      <MapPicker
        choice={choices.map}
        seats={choices.seats}
        fog={choices.fog}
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
