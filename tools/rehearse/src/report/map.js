// The map of a night. A stop is [from, to, east, north], and an area's has its radius too.

const TRAIL_SECONDS = 300;
const HORDE_SECONDS = 120;
// Between two stops a marker glides for at most this long, which is the journal's own interval.
const GLIDE_SECONDS = 5;
// In metres a second. Anything faster was a respawn or a teleport, and is not drawn as a way.
const FASTEST = 120;
const MOST_NAMES = 12;

function draw(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function leadsTo(stop, next) {
  const seconds = Math.min(next[0] - stop[0], GLIDE_SECONDS);
  return stop[1] === next[0] && Math.hypot(next[2] - stop[2], next[3] - stop[3]) <= FASTEST * Math.max(seconds, 0.5);
}

// [east, north, radius] at a time, or nothing.
function placeAt(stops, time) {
  const index = stops.findLastIndex((stop) => stop[0] <= time);
  const [stop, next] = [stops[index], stops[index + 1]];
  if (!stop || time > stop[1]) return undefined;
  if (!next || !leadsTo(stop, next)) return stop.slice(2);
  const share = Math.max(0, 1 - (next[0] - time) / Math.min(next[0] - stop[0], GLIDE_SECONDS));
  return stop.slice(2).map((value, part) => value + (next[part + 2] - value) * share);
}

function wayOf(stops) {
  return stops.map((stop, index) => `${index && leadsTo(stops[index - 1], stop) ? "L" : "M"}${stop[2]} ${stop[3]}`).join("");
}

function drawArea(parent, area, [east, north, radius], kind) {
  const [depth, angle, isRectangle] = area.shape ?? [radius, 0, false];
  const common = { class: kind, transform: `translate(${east} ${north}) rotate(${-angle})` };
  const shape = isRectangle
    ? draw(parent, "rect", { ...common, x: -radius, y: -depth, width: 2 * radius, height: 2 * depth })
    : draw(parent, "ellipse", { ...common, rx: radius, ry: depth });
  draw(shape, "title", {}, area.agent ? `${area.id}: ${area.agent}` : area.id);
}

class NightMap {
  constructor(svg, night) {
    Object.assign(this, { svg, night });
    this.grid = draw(svg, "g", { class: "grid" });
    // What is in the world is measured in metres, and the markers in pixels.
    this.world = draw(svg, "g");
    const still = draw(this.world, "g");
    this.moving = draw(this.world, "g");
    this.markers = draw(svg, "g");
    this.routes = night.players.map((player) => draw(still, "path", { class: `route squad-${player.squad % 8}`, d: wayOf(player.stops) }));
    for (const area of night.areas.filter((area) => !area.isSafe)) {
      drawArea(still, area, area.stops.at(-1).slice(2), "gas past");
      if (area.stops.length > 1) draw(still, "path", { class: "drift", d: wayOf(area.stops) });
    }
  }

  // Fits the view around the chosen players: all their night, or close up where they are now.
  aim(chosen, time, isClose) {
    const now = isClose ? chosen.map((player) => placeAt(player.stops, time)).filter(Boolean) : [];
    const isAll = chosen.length === this.night.players.length;
    const subjects = [...chosen, ...(isAll && !now.length ? this.night.areas : [])];
    // A place that someone was moved away from at once, as at a mission's start, would only widen the view.
    const isFleeting = (stop, index, stops) => stop[1] - stop[0] <= GLIDE_SECONDS + 1 && stops[index + 1] && !leadsTo(stop, stops[index + 1]);
    const stops = subjects.flatMap((subject) => subject.stops.filter((...each) => !isFleeting(...each)));
    const points = now.length ? now : stops.map((stop) => stop.slice(2));
    const extent = (axis) => (points.length ? points : [[0, 0]]).reduce(
      ([low, high], point) => [Math.min(low, point[axis] - (point[2] ?? 0)), Math.max(high, point[axis] + (point[2] ?? 0))],
      [Infinity, -Infinity],
    );
    const [[west, east], [south, north]] = [extent(0), extent(1)];
    const { clientWidth: width, clientHeight: height } = this.svg;
    const margin = now.length ? 300 : 40;
    const zoom = Math.min(width / ((east - west) * 1.2 + margin), height / ((north - south) * 1.2 + margin));
    const [left, top] = [width / 2 - zoom * (west + east) / 2, height / 2 + zoom * (south + north) / 2];
    Object.assign(this, { width, height, zoom, toPixels: ([x, y]) => [left + zoom * x, top - zoom * y] });
    this.world.setAttribute("transform", `matrix(${zoom} 0 0 ${-zoom} ${left} ${top})`);

    this.grid.replaceChildren();
    const decade = 10 ** Math.floor(Math.log10(70 / zoom));
    const step = [1, 2, 5, 10].map((factor) => factor * decade).find((metres) => metres * zoom >= 70);
    for (let x = Math.ceil(-left / zoom / step) * step; left + zoom * x < width; x += step) {
      draw(this.grid, "path", { d: `M${left + zoom * x} 0v${height}` });
      if (left + zoom * x < width - 50) draw(this.grid, "text", { x: left + zoom * x + 3, y: height - 4 }, `${x} m`);
    }
    for (let y = Math.ceil((top - height + 30) / zoom / step) * step; top - zoom * y > 0; y += step) {
      draw(this.grid, "path", { d: `M0 ${top - zoom * y}h${width}` });
      draw(this.grid, "text", { x: 3, y: top - zoom * y - 3 }, `${y} m`);
    }
  }

  // A name that would cover another, or lie off the map, is left out.
  label(text, [x, y], kind = "") {
    const short = text.length > 24 ? `${text.slice(0, 23)}…` : text;
    const half = short.length * 3.4;
    const middle = Math.min(Math.max(x, half), this.width - half);
    const isCovered = this.labels.some(([otherX, otherY, otherHalf]) => Math.abs(otherX - middle) < half + otherHalf && Math.abs(otherY - y) < 13);
    if (isCovered || x < 0 || x > this.width || y < 10 || y > this.height) return;
    this.labels.push([middle, y, half]);
    draw(this.markers, "text", { x: middle, y, class: kind, "text-anchor": "middle" }, short);
  }

  show(isChosen, time, isClose) {
    const { night, moving, markers } = this;
    const chosen = night.players.filter((_, index) => isChosen(index));
    if (!this.svg.clientWidth) return;
    // The view of a whole night stays as it is while the slider moves.
    const view = [night.players.map((_, index) => isChosen(index)), this.svg.clientWidth, this.svg.clientHeight, isClose && time].join();
    if (view !== this.view) this.aim(chosen, time, isClose);
    this.view = view;
    this.routes.forEach((route, index) => (route.style.display = isChosen(index) ? "" : "none"));
    moving.replaceChildren();
    markers.replaceChildren();
    this.labels = [];

    const areas = night.areas.map((area) => [area, placeAt(area.stops, time)]).filter(([, place]) => place);
    for (const [area, [east, north, radius]] of areas) {
      // Never so small that it cannot be seen.
      drawArea(moving, area, [east, north, Math.max(radius, 2.5 / this.zoom)], area.isSafe ? "safe" : "gas");
    }
    for (const horde of night.hordes.filter((horde) => horde.time <= time && time < horde.time + HORDE_SECONDS)) {
      const [x, y] = this.toPixels(horde.at);
      draw(draw(markers, "path", { class: "horde", d: `M${x - 6} ${y - 18}h12l-6 11z` }), "title", {}, `A horde of ${horde.units}`);
    }
    for (const [from, , ...place] of chosen.flatMap((player) => player.deaths)) {
      const [x, y] = this.toPixels(place);
      if (from <= time) draw(markers, "path", { class: "grave", d: `M${x - 3} ${y - 3}l6 6m0-6l-6 6` });
    }

    const present = chosen.map((player) => [player, placeAt(player.stops, time)]).filter(([, place]) => place);
    for (const [player, place] of present) {
      const colour = `squad-${player.squad % 8}`;
      const lately = player.stops.filter((stop) => stop[0] <= time && stop[1] > time - TRAIL_SECONDS);
      draw(moving, "path", { class: `trail ${colour}`, d: `${wayOf(lately)}L${place[0]} ${place[1]}` });
      const isDead = player.deaths.some(([from, to]) => from <= time && (time < to || to === night.end));
      const [cx, cy] = this.toPixels(place);
      const marker = draw(markers, "circle", { class: `player ${colour}${isDead ? " fallen" : ""}`, cx, cy, r: 4.5 });
      draw(marker, "title", {}, isDead ? `${player.name} (dead)` : player.name);
    }
    const named = new Set();
    for (const [player, place] of present.toSorted(([, one], [, other]) => other[1] - one[1])) {
      const [x, y] = this.toPixels(place);
      const name = chosen.length <= MOST_NAMES ? player.name : night.squads[player.squad];
      if (!named.has(name)) this.label(name, [x, y - 9]);
      named.add(name);
    }
    for (const [area, [east, north, radius]] of areas.filter(([, place]) => place[2] * this.zoom >= 8)) {
      const [x, y] = this.toPixels([east, north - (area.shape?.[0] ?? radius)]);
      this.label(area.id, [x, y + 12], "area");
    }
  }
}
