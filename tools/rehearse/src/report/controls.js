
// The filters and the time slider.

const PLAY_SECONDS = 60;
const byId = (id) => document.getElementById(id);
const [squad, player, system, slider, play, follow] = ["squad", "player", "system", "time", "play", "follow"].map(byId);
const night = JSON.parse(byId("map").dataset.night);
const plots = document.querySelectorAll(".timed");
const readouts = [...document.querySelectorAll("[data-readout]")].map((output) => [output, JSON.parse(output.dataset.readout)]);
byId("controls").hidden = byId("map-figure").hidden = false;
const map = new NightMap(byId("map"), night);

function isChosen(index) {
  if (player.value) return index === Number(player.value);
  return !squad.value || night.players[index].squad === Number(squad.value);
}

function clock(time) {
  const seconds = Math.round(time);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

function showTime() {
  const time = Math.min(slider.valueAsNumber, night.end);
  byId("clock").textContent = clock(time);
  for (const plot of plots) plot.style.setProperty("--now", (time - night.start) / Math.max(night.end - night.start, 1));
  for (const [output, spans] of readouts) {
    output.textContent = spans.findLast(([from, to]) => from <= time && time <= to)?.[2] ?? "";
  }
  map.show(isChosen, time, follow.checked);
}

function showChoice() {
  for (const element of document.querySelectorAll("[data-players], [data-system]")) {
    const { players, system: own } = element.dataset;
    const hasPlayer = !players || players.split(" ").some((index) => isChosen(Number(index)));
    element.hidden = !hasPlayer || Boolean(own && system.value && own !== system.value);
  }
  for (const option of player.options) {
    option.hidden = Boolean(option.value && squad.value) && night.players[option.value].squad !== Number(squad.value);
  }
  document.body.dataset.shown = system.value;
  showTime();
}

// The whole night takes a minute, and a short one plays at its own pace.
function advance(before) {
  requestAnimationFrame((now) => {
    if (play.textContent === "Play") return;
    slider.valueAsNumber += ((now - (before ?? now)) / 1000) * Math.max(1, (night.end - night.start) / PLAY_SECONDS);
    showTime();
    if (slider.valueAsNumber >= night.end) play.textContent = "Play";
    else advance(now);
  });
}

play.addEventListener("click", () => {
  play.textContent = play.textContent === "Play" ? "Pause" : "Play";
  if (play.textContent === "Play") return;
  if (slider.valueAsNumber >= night.end) slider.valueAsNumber = night.start;
  advance();
});
squad.addEventListener("change", () => (player.value = ""));
for (const filter of [squad, player, system]) filter.addEventListener("change", showChoice);
for (const input of [slider, follow]) input.addEventListener("input", showTime);
for (const plot of plots) {
  plot.addEventListener("click", (click) => {
    const { left, width } = plot.getBoundingClientRect();
    slider.valueAsNumber = night.start + ((click.clientX - left) / width) * (night.end - night.start);
    showTime();
  });
}
addEventListener("resize", showTime);
showChoice();
