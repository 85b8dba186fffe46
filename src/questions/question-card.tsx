// A question as pupils see it, in a match and in a preview alike.
import type { ComponentChildren } from "preact";
import type { Picture } from "./picture.ts";
import { LETTERS, letterAt, type Prompt } from "./prompt.ts";
import { DrawingSvg } from "./ready-made/drawing-svg.tsx";

/** Past this many characters, a question and its options are in smaller type. */
const LONG = 220;
/** Options no longer than this stand two abreast. */
const BRIEF = 12;

/** The id of the question being played, by which the box for its answer is labelled. */
export const QUESTION_ID = "question";

/** The classes that fit a question to its length. They go on an element around it, which may make room for it too. */
export function lengthClasses({ text, options, image, numeric }: Prompt): string {
  const long = [text, ...(options ?? [])].join().length > LONG;
  const brief = options?.every(({ length }) => length <= BRIEF);
  return [long && "long", brief && "brief", image && "pictured", numeric && "numeric"].filter(Boolean).join(" ");
}

interface QuestionCardProps {
  prompt: Prompt;
  /** The address of a stored picture. */
  pictureUrl(hash: string): string;
  /** A line above the question. */
  caption?: ComponentChildren;
  /**
   * In a match, its options submit `opcion` to the form around it, unless the player must wait. On a projector the
   * teacher is `choosing` one for a team, or only `showing` them. In a preview they do nothing.
   */
  play?: "answering" | "waiting" | "choosing" | "showing";
  /** Shows an option as right or wrong or, before the verdict, as the one that was chosen. */
  markOf?(option: string): "right" | "wrong" | "chosen" | undefined;
  /** What goes under the question, such as the box for a typed answer. */
  children?: ComponentChildren;
}

export function QuestionCard({ prompt, pictureUrl, caption, play, markOf, children }: QuestionCardProps) {
  const { text, options, image, language } = prompt;
  // While an answer is typed, the focus is in its box instead.
  const hasFocus = play === "waiting" || (play === "answering" && Boolean(options));
  const submits = play && play !== "showing";
  return (
    <div class="card question">
      <h2 tabindex={-1} data-main={hasFocus || undefined} autofocus={Boolean(hasFocus && options)}>
        {caption && <small>{caption} </small>}
        <span id={play && QUESTION_ID} class="written" dir="auto" lang={language}>
          {text}
        </span>
      </h2>
      {image && <QuestionPicture picture={image} pictureUrl={pictureUrl} />}
      {options?.map((option, index) => (
        <button
          key={index}
          class={`button ${markOf?.(option) ?? ""}`}
          type={submits ? "submit" : "button"}
          name="opcion"
          value={index}
          aria-disabled={play === "waiting"}
          disabled={play === "showing"}
          aria-keyshortcuts={submits ? LETTERS[index] : undefined}
        >
          <b>{letterAt(index)}</b>{" "}
          <span class="written" dir="auto" lang={language}>
            {option}
          </span>
        </button>
      ))}
      {children}
    </div>
  );
}

export function QuestionPicture({ picture, pictureUrl }: { picture: Picture } & Pick<QuestionCardProps, "pictureUrl">) {
  return (
    <div class="question-picture">
      {"drawing" in picture ? (
        <DrawingSvg {...picture} />
      ) : (
        <img src={pictureUrl(picture.hash)} alt={picture.description} />
      )}
    </div>
  );
}
