// Thirty-five numbered tiles, with no rules, menus or sound.
import * as Phaser from "phaser";

const [COLUMNS, ROWS, PITCH] = [5, 7, 72];

/** @type {(parent: HTMLElement, onDrawn: () => void) => Phaser.Game} */
export const show = (parent, onDrawn) => {
  /** @this {Phaser.Scene} */
  function create() {
    const paint = this.add.graphics().fillStyle(0xe08030);
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        paint.fillRect(column * PITCH + 3, row * PITCH + 3, PITCH - 6, PITCH - 6);
        const label = String(2 << ((row * COLUMNS + column) % 9));
        this.add.text((column + 0.5) * PITCH, (row + 0.5) * PITCH, label, { font: "24px sans-serif" }).setOrigin(0.5);
      }
    }
    this.game.events.once("postrender", onDrawn);
  }
  const size = { width: COLUMNS * PITCH, height: ROWS * PITCH };
  return new Phaser.Game({
    type: Phaser.CANVAS,
    parent,
    ...size,
    banner: false,
    audio: { noAudio: true },
    scene: { create },
  });
};
