import { Console } from "./console.js";
import { $, badge, el, fill, notice, onSubmit, setText, showOnly, showText } from "./dom.js";
import { Line } from "./line.js";
import { SettingsForm } from "./settings.js";
import { noteOf } from "./table.js";
import { watchUploads } from "./upload.js";

// What the saved games and settings were last read for.
let lookedAt;

const line = new Line("host", { view: draw, lost: () => (lookedAt = undefined) });
const consoleKeys = new Console(line);
const settings = new SettingsForm(
  async (changes) => (await order("change", { settings: changes }, "Saved.")) && look(),
);
watchUploads(post, look);

async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "X-Pin": line.code },
    body,
  }).catch(() => {
    throw new Error("The box did not take that. Is it on, and is the file under 32 MB?");
  });
  const reply = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

async function order(type, fields = {}, done = "") {
  try {
    const reply = await post("/_/host", JSON.stringify({ type, ...fields }));
    if (done) notice(done);
    return reply;
  } catch (error) {
    notice(error.message);
    return null;
  }
}

function draw(view) {
  const { table } = view;
  showOnly("host");
  setText($("now"), [table.title, table.headline, noteOf(table)].filter(Boolean).join(" · "));
  setText($("room-code"), view.invitation.code);
  showText($("page"), view.console.card);
  consoleKeys.draw(view);
  for (const seat of view.seats) drawPlayer(seat, table);
  const moment = `${table.game} ${["menu", "round-over", "game-over"].includes(table.phase)}`;
  if (moment !== lookedAt) look();
  lookedAt = moment;
}

// Rows are kept, and what the host is typing with them, while the game goes on.
function playerRow(seat) {
  const name = el("input", {
    class: "grow name",
    maxlength: 40,
    "aria-label": `Name in seat ${seat}`,
  });
  const score = el("input", {
    class: "score",
    type: "number",
    min: 0,
    max: 999,
    "aria-label": `Score in seat ${seat}`,
  });
  const form = el(
    "form",
    { class: "row" },
    badge(seat),
    name,
    score,
    el("button", { "aria-label": `Save seat ${seat}` }, "Save"),
  );
  onSubmit(form, async () => {
    const typed = { name: name.value, score: score.valueAsNumber };
    if (name.value !== name.dataset.known)
      await order("rename", { seat, name: typed.name }, "Saved.");
    if (score.value && score.value !== score.dataset.known)
      await order("score", { seat, score: typed.score }, "Saved.");
  });
  return el("li", {}, form, el("div", { class: "row more" }));
}

function follow(input, value) {
  if (input.dataset.known !== value) input.value = input.dataset.known = value;
}

function drawPlayer({ seat, name, taken, phone, away }, table) {
  const row = $("players").children[seat - 1];
  const score = table.scores?.[table.seats.indexOf(seat)];
  follow(row.querySelector(".name"), name);
  follow(row.querySelector(".score"), `${score ?? ""}`);
  row.querySelector(".score").hidden = score == null || !taken;
  row.hidden = Boolean(table.game) && !taken;
  const act = (type, label) =>
    el(
      "button",
      { "aria-label": `${label}: ${name}`, onclick: () => order(type, { seat }) },
      label,
    );
  fill(row.querySelector(".more"), [name, taken, phone, away], () => [
    phone && el("span", { class: "soft grow" }, away ? "Phone away" : "On a phone"),
    phone && act("release", "Sign out"),
    taken && act("remove", "Remove"),
  ]);
}

async function look() {
  const found = await order("look");
  if (!found) return;
  settings.draw(found);
  fill($("packs"), found.packs, (packs) => packs.map(packRow));
  const list = (id, items, row, none) =>
    fill($(id), [items, found.problem], () =>
      items.length ? items.map(row) : [el("li", { class: "soft" }, found.problem ?? none)],
    );
  list(
    "accepted",
    found.accepted,
    acceptedRow,
    "When a vote accepts another answer, add its wording here.",
  );
  list("games", found.games, (game) => gameRow(game, found.titles), "No games yet.");
}

function packRow({ name, count, answered, problem }) {
  return el(
    "li",
    {},
    el("b", {}, name),
    el("span", { class: "soft" }, ` · ${problem ?? `${count} in all, ${answered} with answers`}`),
  );
}

function acceptedRow({ key, text, answer, alternatives }) {
  const input = el("input", {
    class: "grow",
    maxlength: 200,
    required: true,
    "aria-label": `Another answer to: ${text}`,
  });
  const form = el("form", { class: "row" }, input, el("button", {}, "Add wording"));
  onSubmit(
    form,
    async () => (await order("wording", { key, wording: input.value }, "Added.")) && look(),
  );
  return el(
    "li",
    {},
    el("p", {}, text),
    el("p", { class: "answer" }, [answer, ...alternatives].join(", or ")),
    form,
  );
}

function gameRow(game, titles) {
  const date = new Date(game.started).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const length =
    game.status === "finished"
      ? `${Math.round(game.seconds / 60)} min`
      : game.status.replace("-", " ");
  const result = ({ seat, name, score }) =>
    `${name} ${score}${game.winners.includes(seat) ? " (won)" : ""}`;
  return el(
    "li",
    {},
    el(
      "p",
      {},
      el("b", {}, titles[game.game] ?? game.game),
      el("span", { class: "soft" }, ` · ${date} · ${length}`),
    ),
    el("p", {}, game.players.map(result).join(", ")),
    game.facts.map((fact) => el("p", { class: "soft" }, fact)),
  );
}

$("players").append(...Array.from({ length: 8 }, (_, place) => playerRow(place + 1)));
$("recode").addEventListener("click", () =>
  order("recode", {}, "Phones that have a seat keep it."),
);
