import { $, badge, el, fill, setText, showOnly, showText } from "./dom.js";
import { Line } from "./line.js";
import { drawScores, nameOf, noteOf, raceOf, Sand, spoken, stakeOf } from "./table.js";

const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const LONG_HEADLINE = 26;
const QUIET_ZONE = 3;
// The photo finish spans at least this, so that a close race looks close.
const SHORTEST_TRACK_MS = 60;

const sand = new Sand((seconds, share, isWarning) => {
  setText($("seconds"), `${seconds}`);
  $("sand").style.setProperty("--share", share.toFixed(3));
  $("sand").classList.toggle("warning", isWarning);
});

function draw({ table, invitation }) {
  const isOver = table.winners.length > 0;
  const isInviting = !table.game || table.phase === "paused";
  showOnly("board");
  $("board").classList.toggle("empty", table.seats.length === 0);
  setText($("title"), table.title || "firstpress");
  setText(
    $("house-rules"),
    table.house_rules.length ? `House rules: ${table.house_rules.join(", ")}` : "",
  );
  setText($("headline"), table.headline);
  $("headline").classList.toggle("long", table.headline.length > LONG_HEADLINE);
  setText($("note"), [noteOf(table), table.to_play].filter(Boolean).join(" · "));
  drawInvitation(invitation, isInviting);
  drawStake(isInviting ? null : stakeOf(table));
  drawTools(table, isInviting || isOver);
  $("riddle-back").hidden = table.phase !== "choosing";
  $("trophy").hidden = table.phase !== "game-over";
  showText($("text"), isInviting || (isOver && !table.answer) ? "" : table.text);
  showText($("answer"), isInviting ? "" : table.answer);
  fill($("facts"), isInviting ? [] : table.facts, (facts) =>
    facts.map((fact) => el("li", {}, fact)),
  );
  drawVotes(table, !isInviting && table.voters.length > 0);
  drawRace(table, raceOf(table));
  drawEmblem(table);
  drawScores($("scores"), table);
  setText($("spoken"), spoken(table));
  fit();
}

function drawInvitation({ url, code, qr }, isInviting) {
  const address = url.replace("http://", "");
  $("invitation").hidden = !isInviting;
  setText($("url"), address);
  setText($("room-code"), code);
  fill($("join-line"), [address, code, isInviting], () =>
    isInviting ? [] : ["Join at ", el("b", {}, address), " with the code ", el("b", {}, code)],
  );
  const canvas = $("qr");
  canvas.width = canvas.height = qr.length + 2 * QUIET_ZONE;
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  qr.forEach((row, y) => {
    [...row].forEach(
      (dark, x) => dark === "1" && pen.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1),
    );
  });
}

function drawStake(stake) {
  $("stake").hidden = !stake;
  fill($("stake"), stake, () => [
    el(
      "span",
      { class: "coins" },
      Array.from({ length: stake ?? 0 }, () => el("i")),
    ),
    el("b", {}, `Stake ${stake}`),
  ]);
}

function drawTools(table, isAway) {
  const { die, number, held } = table;
  const pip = (_, place) => el("i", { class: PIPS[die - 1].includes(place) && "pip" });
  $("die").hidden = !die;
  fill($("die"), [die, number], () =>
    die
      ? [
          el(
            "div",
            { class: "die", role: "img", "aria-label": `The die shows ${die}` },
            Array.from({ length: 9 }, pip),
          ),
          el("p", {}, `Number ${number}`),
        ]
      : [],
  );
  $("sand").hidden = !table.sand;
  sand.follow(table);
  $("held").hidden = held.length === 0;
  fill($("held"), held, () => [
    el(
      "ol",
      {},
      held.map((seat) => el("li", {}, badge(seat))),
    ),
    el("p", {}, "Held cards"),
  ]);
  $("tools").classList.toggle("bare", isAway || !(die || table.sand || held.length));
  $("tools").classList.toggle("small", Boolean(table.text));
}

// A buzzer, for the moments that have nothing else to show.
function drawEmblem(table) {
  const emblem = $("emblem");
  const seat = table.floor ?? table.answerer ?? "";
  const isLive = !["ready", "tie-break-ready"].includes(table.phase);
  emblem.hidden = true;
  emblem.hidden = [...$("centre").children].some((each) => each.offsetHeight > 0);
  emblem.dataset.seat = seat;
  emblem.classList.toggle("live", isLive);
  setText(emblem, table.phase === "rolling" ? "Roll" : `${seat || (isLive ? "?" : "…")}`);
}

function drawVotes(table, isOpen) {
  const votes = table.voters.map((seat) => [nameOf(table, seat), table.votes.includes(seat)]);
  $("votes").hidden = !isOpen;
  fill($("votes"), votes, () =>
    votes.map(([name, isFor]) =>
      el(
        "li",
        { class: isFor && "for" },
        el(
          "b",
          { role: "img", "aria-label": isFor ? "Says right" : "Has not said right" },
          isFor ? "✓" : "○",
        ),
        el("p", { class: "clipped" }, name),
      ),
    ),
  );
}

function gapText(ms) {
  if (ms < 1) return `+${Math.round(ms * 1000)} µs`;
  return `+${ms < 10 ? ms.toFixed(1) : Math.round(ms)} ms`;
}

function drawRace(table, race) {
  $("race").hidden = !race;
  if (!race) return;
  setText($("verdict"), race.verdict);
  const span = Math.max(SHORTEST_TRACK_MS, ...race.finishers.map((each) => each.behind_ms));
  const isLevel = race.finishers.filter((each) => each.behind_ms === 0).length > 1;
  $("finishers").classList.toggle("crowded", race.finishers.length > 4);
  fill($("finishers"), [race, table.names], () =>
    race.finishers.map(({ seat, behind_ms }) => {
      const lane = el("div", { class: "lane" }, el("i"), badge(seat));
      lane.style.setProperty("--reach", 1 - (0.85 * behind_ms) / span);
      const name = el("b", { class: "clipped" }, seat === race.winner && "★ ", nameOf(table, seat));
      const gap = behind_ms ? gapText(behind_ms) : isLevel ? "level" : "first";
      return el("li", { "data-seat": seat }, name, lane, el("span", { class: "gap" }, gap));
    }),
  );
}

// The largest type at which the middle of the board fits.
function fit() {
  const centre = $("centre");
  const gap = parseFloat(getComputedStyle(centre).rowGap);
  const needed = () =>
    [...centre.children].reduce(
      (sum, each) => sum + (each.offsetHeight && each.offsetHeight + gap),
      -gap,
    );
  for (let scale = 1; scale > 0.2; scale *= 0.93) {
    centre.style.setProperty("--fit", scale);
    if (needed() <= centre.clientHeight) return;
  }
}

new Line("board", { view: draw });
addEventListener("resize", fit);
