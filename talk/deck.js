const slides = [...document.querySelectorAll("section")];
const players = slides.map((slide) => {
  const figure = slide.querySelector(".player");
  return figure && new Player(figure);
});
let current = 0;

function goTo(index) {
  slides[current].classList.remove("current");
  current = Math.max(0, Math.min(slides.length - 1, index));
  slides[current].classList.add("current");
  history.replaceState(null, "", `#${current + 1}`);
}

// A solution is played to its end before the slide changes.
function step(direction) {
  const player = players[current];
  const next = player && player.step + direction;
  if (player && next >= 0 && next <= player.lastStep) player.show(next);
  else goTo(current + direction);
}

const keys = {
  ArrowRight: () => step(1), " ": () => step(1), PageDown: () => step(1),
  ArrowLeft: () => step(-1), PageUp: () => step(-1),
  ArrowDown: () => goTo(current + 1), ArrowUp: () => goTo(current - 1),
  Home: () => goTo(0), End: () => goTo(slides.length - 1),
};
document.addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});

// Without a keyboard, a touch near the left or right edge turns the page.
document.addEventListener("click", (event) => {
  if (event.target.closest(".player, a, code")) return;
  if (event.clientX < innerWidth * 0.15) step(-1);
  if (event.clientX > innerWidth * 0.85) step(1);
});

function fitWindow() {
  document.body.style.setProperty("--scale", Math.min(innerWidth / 1280, innerHeight / 720));
}
const followAddress = () => goTo((parseInt(location.hash.slice(1), 10) || 1) - 1);
addEventListener("resize", fitWindow);
addEventListener("hashchange", followAddress);
fitWindow();
followAddress();
