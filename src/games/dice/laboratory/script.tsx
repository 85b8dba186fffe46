// Rolls in the page, a few more dice at each beat, so that the bars can be seen to settle.
import { hydrate, render } from "preact";
import { fieldsOf } from "../../../ui/match/view.ts";
import { type Experiment, newExperiment, rollMore, rollsOf } from "./experiment.ts";
import { Laboratory, type LaboratoryProps } from "./view.tsx";

/** Ten rolls come one by one, slowly enough to be counted aloud. */
const FEW_ROLLS = 10;
const SLOW_BEAT_MS = 300;
const BEAT_MS = 70;
/** Each beat adds this part of the rolls so far: the first ones move the bars most, so they get the most time. */
const GROWTH = 0.12;

function start(root: HTMLElement, { lang }: LaboratoryProps): void {
  let nextBeat: ReturnType<typeof setTimeout> | undefined;

  /** Draws an experiment, and goes on rolling until it has as many rolls as are wanted. */
  function show(experiment: Experiment, wanted: number): void {
    clearTimeout(nextBeat);
    const done = rollsOf(experiment);
    render(<Laboratory experiment={experiment} lang={lang} rolling={done < wanted} />, root);
    if (done === wanted) return;
    const more = Math.min(wanted - done, Math.max(1, Math.floor(done * GROWTH)));
    nextBeat = setTimeout(() => show(rollMore(experiment, more), wanted), wanted > FEW_ROLLS ? BEAT_MS : SLOW_BEAT_MS);
  }

  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) show(newExperiment(Number(target.value)), 0);
  });
  root.addEventListener("submit", (event) => {
    if (!(event.target instanceof HTMLFormElement)) return;
    event.preventDefault();
    const { dados, tiradas } = fieldsOf(event.target, event.submitter);
    const wanted = Number(tiradas);
    const atOnce = matchMedia("(prefers-reduced-motion: reduce)").matches;
    show(rollMore(newExperiment(Number(dados)), atOnce ? wanted : 1), wanted);
  });
}

const root = document.getElementById("laboratory");
if (root?.dataset.props) {
  const first: LaboratoryProps = JSON.parse(root.dataset.props);
  hydrate(<Laboratory {...first} />, root);
  start(root, first);
}
