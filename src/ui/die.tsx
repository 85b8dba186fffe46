import { pipsOf } from "../engine/die.ts";

/** While a die tumbles, these faces flash by and hide the real one. */
const DECOYS = [3, 6, 2, 5];

/** A die with pips. It is decoration: whatever holds it says its value in words. */
export function Die({ face, tumbling }: { face: number; tumbling?: boolean }) {
  return (
    <svg class={tumbling ? "die tumbling" : "die"} viewBox="0 0 100 100" aria-hidden="true">
      <rect class="die-edge" x="4" y="8" width="92" height="90" rx="22" />
      <rect class="die-body" x="4" y="2" width="92" height="89" rx="22" />
      <Pips face={face} kind="real" />
      {tumbling && DECOYS.map((decoy) => <Pips key={decoy} face={decoy} kind="decoy" />)}
    </svg>
  );
}

function Pips({ face, kind }: { face: number; kind: string }) {
  return (
    <g class={`pips ${kind}`}>
      {pipsOf(face).map((pip) => (
        <circle key={pip} cx={27 + 23 * (pip % 3)} cy={24 + 23 * Math.floor(pip / 3)} r={face === 1 ? 12 : 8.5} />
      ))}
    </g>
  );
}
