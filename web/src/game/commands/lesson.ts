import type { Coord } from "../../api/types";
import type { Parts } from "./parts";

export type LessonParts = Parts<"draft" | "position" | "setup" | "ui">;

/** What the guide says now. */
export interface Lesson {
  topic: string;
  text: string;
  /** The hex to ring. */
  at?: Coord;
  /** The button to ring, by its command. */
  press?: string;
}

/** The lessons of one guided game. */
export interface Course {
  /** Their headings, in order. */
  topics: Record<string, string>;
  /** Read from the game itself, so that no reload, undo or detour can lose the place. */
  lessonFor(parts: LessonParts): Lesson;
}
