// Typing a name beside "Nobody" seats a person there. With no script, the server asks which of the two was meant.
for (const row of document.querySelectorAll(".player-row")) {
  const name = row.querySelector<HTMLInputElement>("[name^=nombre]");
  const kind = row.querySelector("select");
  if (!name || !kind) continue;
  const seatIfNamed = () => {
    if (name.value.trim() && kind.value === "nadie") kind.value = "persona";
  };
  name.addEventListener("input", seatIfNamed);
  // The name may have been typed before this script arrived.
  seatIfNamed();
}
