/** A burst of the level's symbols, from the gate that the player walked out of. */

import { svg } from "../../../web/static/dom.js";
import { prefersStillness } from "./board/motion.js";
import { symbol } from "./board/symbols.js";

const PIECES = 28;
const FLIGHT_MS = 1100;

/** @param {import("./board/board.js").LightsBoard} board @param {string} colors */
export function throwConfetti(board, colors) {
  if (prefersStillness()) return;
  for (let index = 0; index < PIECES; index += 1) {
    const color = colors[index % colors.length];
    const piece = svg("g", { class: "lights-confetti", "data-color": color }, symbol(color));
    const angle = (index / PIECES) * 2 * Math.PI;
    const distance = 110 + Math.random() * 220;
    const flight = {
      translate: ["0 0", `${Math.cos(angle) * distance}px ${Math.sin(angle) * distance}px`],
      rotate: ["0deg", `${Math.random() * 360 - 180}deg`],
      scale: [0.5, 2],
      opacity: [1, 1, 1, 0],
    };
    board.querySelector(".lights-player")?.prepend(piece);
    piece.animate(flight, { duration: FLIGHT_MS, easing: "ease-out" }).onfinish = () =>
      piece.remove();
  }
}
