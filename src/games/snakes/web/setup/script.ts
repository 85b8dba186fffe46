// A name beside "Nobody" seats a person there (setup-form.ts). This keeps each row showing what will happen.
for (const row of document.querySelectorAll(".player-row")) {
  const name = row.querySelector<HTMLInputElement>("[name^=nombre]");
  const kind = row.querySelector("select");
  if (!name || !kind) continue;
  const seatIfNamed = () => {
    if (name.value.trim() && kind.value === "nadie") kind.value = "persona";
  };
  name.addEventListener("input", seatIfNamed);
  kind.addEventListener("change", () => {
    if (kind.value === "nadie") name.value = "";
  });
  // The name may have been typed before this script arrived.
  seatIfNamed();
}
