import type { Point } from "./geometry.ts";
import type { Pose } from "./scene.ts";

/** Runs the animations of one action, on the table's own elements and on short-lived ones above them. */
export class Stage {
  readonly #layer: Element;
  readonly #animations: Animation[] = [];
  /** Milliseconds that one step takes. */
  readonly step: number;

  constructor(layer: Element, step: number) {
    this.#layer = layer;
    this.step = step;
  }

  /** `at` is in milliseconds from now, and `steps` is how long it lasts. */
  animate(
    element: Element,
    keyframes: Keyframe[],
    at: number,
    steps: number,
    options: KeyframeEffectOptions = {},
  ): Animation {
    const animation = element.animate(keyframes, {
      delay: at,
      duration: steps * this.step,
      easing: "ease-out",
      ...options,
    });
    this.#animations.push(animation);
    return animation;
  }

  /** Puts an element above the table, centred on a point, for the length of one animation. */
  show(element: HTMLElement, center: Point, keyframes: Keyframe[], at: number, steps: number): void {
    const spot = prop("spot");
    spot.style.left = `${center.x}px`;
    spot.style.top = `${center.y}px`;
    spot.append(element);
    this.#layer.append(spot);
    const remove = (): void => spot.remove();
    this.animate(element, keyframes, at, steps, { fill: "both", easing: "linear" }).finished.then(remove, remove);
  }

  /** The player has moved on: whatever has not begun is dropped, and the rest is finished quickly. */
  hurry(): void {
    for (const animation of this.#animations.splice(0)) {
      const begun = Number(animation.currentTime) >= (animation.effect?.getTiming().delay ?? 0);
      if (begun && animation.playState === "running") animation.playbackRate = 3;
      else animation.finish();
    }
  }
}

export function prop(className: string, text = ""): HTMLElement {
  const element = document.createElement("span");
  element.className = className;
  element.textContent = text;
  return element;
}

/** A lifeless copy of an element that has left the table, to be seen leaving. */
export function ghostOf({ element, width, fontSize, rotate, scale, facing, stature }: Pose): HTMLElement {
  const ghost = prop(`ghost ${element.className.replace("piece", "")}`);
  ghost.append(...[...element.childNodes].map((node) => node.cloneNode(true)));
  Object.assign(ghost.style, { width: `${width}px`, fontSize, rotate, scale });
  ghost.style.setProperty("--facing", facing);
  ghost.style.setProperty("--stature", stature);
  return ghost;
}
