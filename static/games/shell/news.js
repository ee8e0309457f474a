// Tells the player what just happened: dice and others' moves in a toast, and all of it aloud.

import { toast } from "../../web/toasts.js";

let shown;

export function announce({ after, seat }) {
  const lines = [...document.querySelectorAll(".tail [data-announce]")]
    .filter((line) => Number(line.dataset.entry) > after)
    .reverse();
  const isNews = (line) => line.dataset.announce !== seat || (line.querySelector(".dice") && !document.querySelector("[data-shows-dice]"));
  const news = lines.filter(isNews).slice(-2);

  const spoken = lines.filter((line) => !news.includes(line)).map((line) => line.firstElementChild.cloneNode(true));
  if (spoken.length) document.getElementById("announcer").replaceChildren(...spoken);
  // Older news would now describe a table that has moved on.
  if (lines.length) shown?.remove();
  if (!news.length) return;
  shown = toast("", "news");
  shown.replaceChildren(...news.map((line) => line.firstElementChild.cloneNode(true)));
}
