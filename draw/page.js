const player = new Player(document.querySelector(".player"));
const actions = {
  ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last",
  "+": "in", "=": "in", "-": "out",
};
document.addEventListener("keydown", (event) => {
  if (!(event.key in actions) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  player.act(actions[event.key]);
});
