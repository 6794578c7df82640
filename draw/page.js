const players = [...document.querySelectorAll(".player")].map((figure) => new Player(figure));
for (const player of players) {
  player.onStep = (step) => players.forEach((other) => other.show(step));
}
// The longest leads, so that the keys reach every step.
const leader = players.reduce((a, b) => (b.lastStep > a.lastStep ? b : a));
const actions = {
  ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last",
  "+": "in", "=": "in", "-": "out",
};
document.addEventListener("keydown", (event) => {
  if (!(event.key in actions) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const action = actions[event.key];
  for (const player of action === "in" || action === "out" ? players : [leader]) player.act(action);
});
