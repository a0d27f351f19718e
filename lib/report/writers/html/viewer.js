// Runs in the page. It draws what viewer_data.ts prepared, and sets users' text only as text.
const byId = (id) => document.getElementById(id);
const { games, lines } = JSON.parse(byId("data").textContent);
const [picker, slider] = [byId("game"), byId("step")];
const WIDE = /([\p{Script=Hangul}\p{Script=Han}\u3040-\u30ff])/u;
const current = () => games[picker.selectedIndex];

function shape(parent, name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function drawBoard(parent, { size, points, winning }, step) {
  const viewBox = `-1.4 -1.4 ${size + 1.2} ${size + 1.2}`;
  const board = shape(parent, "svg", { viewBox, class: "board", "aria-label": "The board" });
  for (let i = 0; i < size; i++) {
    shape(board, "path", { d: `M0 ${i}H${size - 1}M${i} 0V${size - 1}` });
    shape(board, "text", { x: i, y: -0.9 }, String.fromCharCode(97 + i));
    shape(board, "text", { x: -0.9, y: i }, i + 1);
  }
  points.slice(0, step).forEach((point, turn) => {
    const [x, y] = [point % size, Math.floor(point / size)];
    const stone = shape(board, "g", { class: turn % 2 ? "stone white" : "stone black" });
    stone.classList.toggle("last", turn === step - 1);
    stone.classList.toggle("winning", step === points.length && winning.includes(point));
    shape(stone, "circle", { cx: x, cy: y, r: 0.45 });
    shape(stone, "text", { x, y }, turn + 1);
  });
}

function drawTranscript(parent, frame, fullLength) {
  const pre = parent.appendChild(document.createElement("pre"));
  const text = `${frame.map((place) => lines[place]).join("\n")}\n`;
  // Columns were counted for a terminal, where Hangul is exactly two wide; fonts differ.
  pre.append(
    ...text.split(WIDE).map((piece, i) => {
      if (i % 2 === 0) return piece;
      return Object.assign(document.createElement("span"), { textContent: piece });
    }),
  );
  // The height holds still, so that the buttons stay under the pointer.
  pre.style.setProperty("--lines", fullLength);
  pre.scrollTop = pre.scrollHeight;
}

function showStep(wanted) {
  const { board, frames, moves, opening } = current();
  const step = Math.max(0, Math.min(moves.length, wanted));
  slider.value = step;
  const position = byId("position");
  position.replaceChildren();
  if (board) drawBoard(position, board, step);
  else drawTranscript(position, frames[step], frames.at(-1).length);
  byId("status").textContent = step === 0
    ? "Before the first move"
    : `Move ${step} of ${moves.length}: ${moves[step - 1]}${step <= opening ? " (opening)" : ""}`;
  [...byId("moves").children].forEach((button, turn) => {
    button.setAttribute("aria-current", turn === step - 1);
  });
}

function showGame(place) {
  picker.selectedIndex = Math.max(0, Math.min(games.length - 1, place));
  const { moves, opening, verdict } = current();
  slider.max = moves.length;
  byId("verdict").textContent = verdict;
  byId("moves").style.setProperty("--letters", Math.max(...moves.map((move) => move.length)));
  byId("moves").replaceChildren(...moves.map((move, turn) => {
    const button = document.createElement("button");
    button.textContent = move;
    button.title = `Move ${turn + 1}`;
    button.tabIndex = -1;
    button.classList.toggle("opening", turn < opening);
    button.onclick = () => showStep(turn + 1);
    return button;
  }));
  showStep(moves.length);
}

const start = () => showStep(0);
const back = () => showStep(slider.valueAsNumber - 1);
const forward = () => showStep(slider.valueAsNumber + 1);
const end = () => showStep(Infinity);
const KEYS = {
  ArrowLeft: back,
  ArrowRight: forward,
  Home: start,
  End: end,
  p: () => showGame(picker.selectedIndex - 1),
  n: () => showGame(picker.selectedIndex + 1),
};

for (const [id, action] of Object.entries({ start, back, forward, end })) byId(id).onclick = action;
slider.oninput = () => showStep(slider.valueAsNumber);
picker.onchange = () => showGame(picker.selectedIndex);
document.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  // A wide table keeps the arrow keys, to scroll by.
  if (modified || !Object.hasOwn(KEYS, event.key) || event.target.matches(".scroll")) return;
  event.preventDefault();
  KEYS[event.key]();
  byId("viewer").scrollIntoView({ block: "nearest" });
});
showGame(0);
