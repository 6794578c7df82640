const slides = [...document.querySelectorAll("section")];
const players = slides.map((slide) => [...slide.querySelectorAll(".player")].map((figure) => new Player(figure)));
const element = (id) => document.getElementById(id);
const isOverview = () => document.body.classList.contains("overview");
let current = 0;

// A slide always opens with its puzzles unsolved.
function goTo(index) {
  slides[current].classList.remove("current");
  current = Math.max(0, Math.min(slides.length - 1, index));
  slides[current].classList.add("current");
  for (const player of players[current]) player.show(0);
  element("count").textContent = `${current + 1} / ${slides.length}`;
  element("notes").innerHTML = [...slides[current].querySelectorAll(".notes")].map((notes) => notes.innerHTML).join("");
  if (isOverview()) slides[current].scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", `#${current + 1}`);
}

// The solutions of a slide are played to their ends, one after the other, before the slide changes.
function step(direction) {
  const inOrder = direction > 0 ? players[current] : [...players[current]].reverse();
  const player = inOrder.find((it) => (direction > 0 ? it.step < it.lastStep : it.step > 0));
  if (player && !isOverview()) player.show(player.step + direction);
  else if (slides[current + direction]) goTo(current + direction);
}

function toggle(className, button, force) {
  element(button).setAttribute("aria-pressed", document.body.classList.toggle(className, force));
  slides[current].scrollIntoView({ block: "nearest" });
}

const actions = {
  back: () => step(-1),
  forward: () => step(1),
  skip: () => goTo(current + 1),
  overview: () => toggle("overview", "overview"),
  "show-notes": () => toggle("with-notes", "show-notes"),
};
for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);

const keys = {
  ArrowRight: actions.forward, " ": actions.forward, PageDown: actions.forward,
  ArrowLeft: actions.back, PageUp: actions.back,
  ArrowDown: actions.skip, ArrowUp: () => goTo(current - 1),
  Home: () => goTo(0), End: () => goTo(slides.length - 1),
  o: actions.overview, n: actions["show-notes"], Escape: () => toggle("overview", "overview", false),
};
document.addEventListener("keydown", (event) => {
  const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  const pressesButton = event.key === " " && event.target.closest?.("button");
  if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

// A swipe steps, and so does a tap near the left or right edge, over a picture too.
const main = document.querySelector("main");
const isControl = (event) => event.target.closest("button, input, a, code, .zoomed");
for (const player of players.flat()) player.swipe = () => {};
let pressedAt = 0;
main.addEventListener("pointerdown", (event) => (pressedAt = isControl(event) ? NaN : event.clientX));
main.addEventListener("pointerup", (event) => {
  if (isOverview() || event.button !== 0) return;
  const distance = event.clientX - pressedAt;
  const place = event.clientX / document.documentElement.clientWidth;
  if (Math.abs(distance) > 40 && event.pointerType !== "mouse") step(distance < 0 ? 1 : -1);
  else if (Math.abs(distance) < 10 && Math.abs(place - 0.5) > 0.35) step(place < 0.5 ? -1 : 1);
});
main.addEventListener("click", (event) => {
  const chosen = slides.indexOf(event.target.closest("section"));
  if (!isOverview() || chosen < 0) return;
  goTo(chosen);
  toggle("overview", "overview", false);
});

const followAddress = () => goTo((parseInt(location.hash.slice(1), 10) || 1) - 1);
addEventListener("hashchange", followAddress);
followAddress();
