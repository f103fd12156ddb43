import { computed, type ReadonlySignal } from "@preact/signals";
import type { Report } from "../../api/types";
import { secondsUntil } from "../../base/clock";
import { settings } from "../../session/session";
import type { Parts } from "../commands/parts";
import { concerning } from "../model/summary";
import { hasClash, phaseMs } from "../state/pastTurns";
import { play, sounds } from "./sounds";

/** Browsers allow a page only a few, so all games share one. */
let audio: AudioContext | undefined;

function sound(name: keyof typeof sounds, delayMs = 0): void {
  if (!settings.peek().sound) return;
  audio ??= new AudioContext();
  play(audio, sounds[name], delayMs / 1000);
}

/** Safari lets sound begin only within a tap or a key's press. */
function unlock(): void {
  if (!settings.peek().sound) return;
  audio ??= new AudioContext();
  void audio.resume();
}

function onChange<Value>(
  signal: ReadonlySignal<Value>,
  act: (now: Value, before: Value) => void,
): () => void {
  let before = signal.peek();
  return signal.subscribe((now) => {
    if (now !== before) act(now, before);
    before = now;
  });
}

/** In step with the turn as it plays out on the map. */
function soundTurn(report: Report, seat: number | null, reveals: boolean): void {
  const { battles, strikes, won, calamities } = concerning(report, seat);
  const clashAt = phaseMs.march + (reveals ? phaseMs.reveal : 0);
  const settledAt = clashAt + (hasClash(report) ? phaseMs.clash : 0);
  sound("turn");
  if (battles.length + strikes.length > 0) sound("battle", clashAt);
  if (calamities.length > 0) sound("calamity", settledAt);
  else if (won.length > 0) sound("capture", settledAt);
}

/** Sounds for what the screen shows too, until the returned function is called. */
export function playCues({
  draft,
  game,
  pastTurns,
  playing,
  setup,
}: Parts<"draft" | "game" | "pastTurns" | "playing" | "setup">): () => void {
  const lastSecond = computed(() => {
    const { deadline, turn_seconds } = game.value;
    if (!deadline || !playing.value || draft.saved.value.ready) return 0;
    const left = secondsUntil(deadline);
    return left <= Math.min(10, turn_seconds / 4) ? left : 0;
  });
  const isOver = computed(
    () => game.value.result !== null && !pastTurns.wouldSpoil(game.value.turn),
  );
  const stops = [
    onChange(draft.state, (now, before) => {
      if (now.turn !== before.turn) return;
      if (now.draft !== before.draft && now.undoable !== before.undoable) sound("order");
      else if (now.unsent.length < before.unsent.length && now.saved.isSubmitted) sound("confirm");
    }),
    onChange(pastTurns.latest, (report) => {
      if (report && !isOver.peek()) soundTurn(report, setup.seat, pastTurns.reveals(report));
    }),
    onChange(lastSecond, (left) => left > 0 && sound("tick")),
    onChange(isOver, (over) => {
      if (over) sound(game.peek().winners.includes(setup.seat ?? 0) ? "win" : "end");
    }),
  ];
  for (const type of ["pointerup", "keydown"]) addEventListener(type, unlock, true);
  return () => {
    for (const stop of stops) stop();
    for (const type of ["pointerup", "keydown"]) removeEventListener(type, unlock, true);
  };
}
