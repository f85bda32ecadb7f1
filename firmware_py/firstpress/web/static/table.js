// The parts of the public view that the board and the phone both draw.

import { badge, el, fill } from "./dom.js";

const LONG_NAME = 9;

export const nameOf = (table, seat) => table.names[table.seats.indexOf(seat)] ?? `Seat ${seat}`;

function rolesOf(table, seat) {
  if (table.winners.length) return table.winners.includes(seat) ? ["★ Winner"] : [];
  const held = table.held.filter((each) => each === seat).length;
  return [
    table.votes.includes(seat) && "✓ Says right",
    seat === table.floor && (table.game === "riddle-wizard" ? "Guessing" : "Answering"),
    seat === table.candidate && "This one?",
    seat === table.reader && (table.game === "kwirky" ? "Questioner" : "Riddler"),
    seat === table.answerer && "Answerer",
    held > 0 && `Holds ${held}`,
    table.out.includes(seat) && "Out",
    table.away.includes(seat) && "No phone",
  ].filter(Boolean);
}

export function drawScores(list, table) {
  const spotlit = [table.floor, table.candidate, ...table.votes, ...table.winners];
  if (!spotlit.some(Boolean) && table.phase !== "voting")
    spotlit.push(table.answerer ?? table.reader);
  const rows = table.seats.map((seat, place) => ({
    seat,
    name: table.names[place],
    score: table.scores?.[place],
    roles: rolesOf(table, seat).join(" · "),
    classes: [table.out.includes(seat) && "out", spotlit.includes(seat) && "lit"].filter(Boolean),
  }));
  fill(list, rows, () =>
    rows.map((row) =>
      el(
        "li",
        { "data-seat": row.seat, class: row.classes.join(" ") },
        badge(row.seat),
        el(
          "div",
          { class: "who" },
          el(
            "div",
            { class: `name clipped ${row.name.length > LONG_NAME ? "long" : ""}` },
            el("bdi", {}, row.name),
          ),
          el("div", { class: "role clipped" }, row.roles),
        ),
        el("span", { class: "score" }, row.score),
      ),
    ),
  );
}

// Hidden once it has been played for, and before it means anything.
export const stakeOf = (table) =>
  ["round-over", "game-over"].includes(table.phase) ? null : table.stake;

// A race is old news once there is a vote or a winner.
export const raceOf = (table) =>
  table.voters.length || table.winners.length || table.phase === "deciding" ? null : table.race;

export const noteOf = (table) => (table.note === table.race?.verdict ? "" : table.note);

export function spoken(table) {
  const stake = table.phase === "guessing" && `Stake ${table.stake}`;
  const text =
    !["judging", "picking", "last-call", "round-over"].includes(table.phase) && table.text;
  const answer = table.answer && `The answer: ${table.answer}`;
  const parts = answer
    ? [answer]
    : [table.headline, raceOf(table)?.verdict, noteOf(table), stake, text];
  return parts.filter(Boolean).join(". ");
}

// The box says how much sand is left whenever anything changes, and the page counts down between.
export class Sand {
  constructor(draw) {
    this.draw = draw;
  }

  follow(table) {
    cancelAnimationFrame(this.frame);
    if (!table.sand) return;
    const began = performance.now();
    const step = () => {
      const gone = table.sand.running ? (performance.now() - began) / 1000 : 0;
      const left = Math.max(0, table.seconds_left - gone);
      this.draw(Math.ceil(left), left / table.sand.length, table.sand.running && left <= 5);
      if (table.sand.running && left > 0) this.frame = requestAnimationFrame(step);
    };
    step();
  }
}
