// Tells the player what just happened: dice and others' moves in a toast, and all of it aloud.

import { toast } from "../../web/toasts.js";

const aloud = Object.assign(document.createElement("div"), { className: "sr-only" });
let shown;

export function announce({ after, seat }) {
  const lines = [...document.querySelectorAll(".tail [data-announce]")]
    .filter((line) => Number(line.dataset.entry) > after)
    .reverse();
  const isNews = (line) => line.dataset.announce !== seat || (line.querySelector(".dice") && !document.querySelector("[data-shows-dice]"));
  const news = lines.filter(isNews).slice(-2);

  const spoken = lines.filter((line) => !news.includes(line)).map((line) => line.firstElementChild.cloneNode(true));
  if (spoken.length) {
    aloud.replaceChildren(...spoken);
    // The toasts are the one live region that an open sheet does not make inert.
    document.getElementById("toasts").append(aloud);
  }
  // Older news would now describe a table that has moved on.
  if (lines.length) shown?.remove();
  if (!news.length) return;
  shown = toast("", "news");
  shown.replaceChildren(...news.map((line) => line.firstElementChild.cloneNode(true)));
}
