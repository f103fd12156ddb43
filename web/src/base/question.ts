import { type ReadonlySignal, signal } from "@preact/signals";

interface Question {
  title: string;
  lines: string[];
  /** The last is the one to recommend. */
  choices: string[];
  answer(choice?: string): void;
}

const question = signal<Question | undefined>(undefined);

export const openQuestion: ReadonlySignal<Question | undefined> = question;

/** Gives the choice made, or undefined if the player backs out. */
export function ask(
  title: string,
  lines: string[],
  choices: string[],
): Promise<string | undefined> {
  question.peek()?.answer();
  return new Promise((resolve) => {
    const answer = (choice?: string): void => {
      question.value = undefined;
      resolve(choice);
    };
    question.value = { title, lines, choices, answer };
  });
}
