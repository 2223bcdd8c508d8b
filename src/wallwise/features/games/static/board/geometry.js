/**
 * Where squares and walls are on screen, for a board turned by some quarter turns.
 * Points are in SVG units from the board's centre, with y pointing down.
 */

import { coordinates, squareName } from "./notation.js";

/** @typedef {{x: number, y: number}} Point */

/** From one square's centre to the next: a square and a groove. */
export const PITCH = 100;
export const GROOVE = 18;
export const SQUARE = PITCH - GROOVE;

export class Geometry {
  /**
   * @param {{width: number, height: number}} size
   * @param {number} [turns] quarter turns, anticlockwise
   */
  constructor({ width, height }, turns = 0) {
    this.files = width;
    this.ranks = height;
    this.turns = turns;
    this.sideways = turns % 2 === 1;
    this.width = (this.sideways ? height : width) * PITCH;
    this.height = (this.sideways ? width : height) * PITCH;
  }

  /**
   * The board turned so that a seat starts at the bottom.
   * @param {import("../types.js").Layout} layout
   * @param {number} seat
   */
  static seenBy(layout, seat) {
    const { file, rank } = coordinates(layout.starts[seat]);
    const onEdge = [rank === 0, file === 0, rank === layout.height - 1, file === layout.width - 1];
    return new Geometry(layout, Math.max(0, onEdge.indexOf(true)));
  }

  squares() {
    return Array.from({ length: this.files * this.ranks }, (_, index) =>
      squareName(index % this.files, Math.floor(index / this.files)),
    );
  }

  /** @param {string} square */
  centre(square) {
    const { file, rank } = coordinates(square);
    return this.#toScreen(file + 0.5, rank + 0.5);
  }

  /** @param {string} wall */
  middle(wall) {
    const { file, rank } = coordinates(wall);
    return this.#toScreen(file + 1, rank + 1);
  }

  /**
   * Whether a wall lies from left to right on screen.
   * @param {string} wall
   */
  isFlat(wall) {
    return wall.endsWith("h") !== this.sideways;
  }

  /** @param {Point} point */
  holds({ x, y }) {
    return Math.abs(x) <= this.width / 2 + GROOVE && Math.abs(y) <= this.height / 2 + GROOVE;
  }

  /** @param {Point} point */
  squareNear(point) {
    const { across, up } = this.#toBoard(point);
    return squareName(
      clamp(Math.floor(across), this.files - 1),
      clamp(Math.floor(up), this.ranks - 1),
    );
  }

  /**
   * The wall whose middle is nearest to a point.
   * @param {Point} point
   * @param {boolean} flat
   */
  wallNear(point, flat) {
    const { across, up } = this.#toBoard(point);
    const square = squareName(
      clamp(Math.round(across) - 1, this.files - 2),
      clamp(Math.round(up) - 1, this.ranks - 2),
    );
    return square + (flat !== this.sideways ? "h" : "v");
  }

  /**
   * @param {number} across squares from the left edge of the unturned board
   * @param {number} up squares from its bottom edge
   */
  #toScreen(across, up) {
    const point = { x: (across - this.files / 2) * PITCH, y: (this.ranks / 2 - up) * PITCH };
    return rotate(point, this.turns);
  }

  /** @param {Point} point */
  #toBoard(point) {
    const { x, y } = rotate(point, 4 - this.turns);
    return { across: x / PITCH + this.files / 2, up: this.ranks / 2 - y / PITCH };
  }
}

/**
 * @param {Point} point
 * @param {Point} direction
 * @param {number} [distance]
 */
export function shifted(point, direction, distance = PITCH) {
  return { x: point.x + direction.x * distance, y: point.y + direction.y * distance };
}

/**
 * @param {Point} point
 * @param {number} turns
 * @returns {Point}
 */
function rotate({ x, y }, turns) {
  return turns === 0 ? { x, y } : rotate({ x: y, y: -x }, turns - 1);
}

/**
 * @param {number} value
 * @param {number} last
 */
function clamp(value, last) {
  return Math.min(Math.max(value, 0), last);
}
