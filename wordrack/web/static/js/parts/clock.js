/** A clock that counts down. It only shows the time: the server keeps it. */

import { el, fill } from "../core/dom.js";

const LOW_SECONDS = 30;
const MS_PER_SECOND = 1000;

/** Time left, such as 24:31, or −0:01 in overtime. A second begun counts. @param {number} seconds */
export function formatClock(seconds) {
  const whole = Math.ceil(Math.abs(seconds));
  return `${seconds < 0 ? "−" : ""}${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}

export class Clock {
  /** A screen reader reads a timer when asked to, and does not announce each change. */
  element = el("span", { class: "clock", role: "timer" });
  #timer = 0;

  /**
   * @param {string} label Whose time it is, for screen readers.
   * @param {number} left In seconds, and below 0 in overtime.
   * @param {boolean} running
   * @param {number} [least] Where the clock stops.
   */
  show(label, left, running, least = 0) {
    const start = performance.now();
    const tick = () => {
      const passed = running ? (performance.now() - start) / MS_PER_SECOND : 0;
      const now = Math.max(least, left - passed);
      fill(this.element, formatClock(now));
      this.element.classList.toggle("low", now <= LOW_SECONDS);
      const untilNextSecond = (now - Math.floor(now)) * MS_PER_SECOND;
      if (running && now > least) this.#timer = setTimeout(tick, untilNextSecond + 1);
    };
    this.stop();
    this.element.ariaLabel = label;
    this.element.classList.toggle("ticking", running);
    tick();
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
