/** A token on the canvas. A drag moves a clone, which shares its id. */

import { Circle, Container, Graphics, Rectangle, Sprite, Text } from "pixi.js";
import { Hooks } from "./core.mjs";
import { TokenDocument } from "./documents.mjs";
import { isRough } from "./rough.mjs";
import { glyphOf, ICON_FONT, shownStatuses } from "./status-icons.mjs";

const OUTLINED = { fontSize: 11, fill: 0xffffff, stroke: 0, strokeThickness: 3 };

export class Token {
  _original = undefined;
  sprite = new Container();
  #body = this.sprite.addChild(new Graphics());
  #picture = null;
  #ring = this.sprite.addChild(new Graphics());
  #name = this.sprite.addChild(new Text("", { ...OUTLINED, fontFamily: "sans-serif" }));
  #statuses = this.sprite.addChild(
    new Text("", {
      ...OUTLINED,
      fill: 0xffd45e,
      fontFamily: ICON_FONT,
      fontWeight: "900",
      letterSpacing: 2,
      padding: 4,
    }),
  );
  /** Where an animated move began, when, and how long it takes. */
  #glide = null;

  constructor(document) {
    this.document = document;
    // A token takes a press for itself, so the stage never hears of it.
    this.#body.eventMode = "static";
    this.#body.on("pointerdown", (event) => event.stopPropagation());
    this.#name.anchor.set(0.5, 0);
    this.#statuses.anchor.set(0.5, 0);
    if (document._source.texture?.src && !isRough) this.#addPicture(document._source.texture.src);
  }

  #addPicture(path) {
    this.#picture = this.sprite.addChildAt(Sprite.from(path), 1);
    this.#picture.anchor.set(0.5);
    this.#picture.texture.baseTexture.once("loaded", () => this.sprite.destroyed || this.refresh());
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return (this._original ?? this).document.actor;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isPreview() {
    return Boolean(this._original);
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }
  get w() {
    return this.document.width * canvas.grid.size;
  }
  get h() {
    return this.document.height * canvas.grid.size;
  }
  get visible() {
    return (
      game.user.isGM ||
      this.isPreview ||
      (!this.document.hidden && (this.isOwner || canvas.visibility.testVisibility(this.document.getCenterPoint())))
    );
  }

  clone() {
    return Object.assign(new this.constructor(new TokenDocument(structuredClone(this.document._source))), {
      _original: this,
    });
  }

  control() {
    canvas.tokens.releaseAll();
    canvas.tokens.controlled.push(this);
    Hooks.callAll("controlToken", this, true);
  }

  setTarget(isTargeted, { releaseOthers = true } = {}) {
    for (const other of releaseOthers ? [...game.user.targets] : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    game.user.targets[isTargeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, isTargeted);
  }

  glide(duration) {
    const { x, y } = this.sprite.position;
    this.#glide = duration && !isRough ? { x, y, start: performance.now(), duration } : null;
    const step = () => {
      if (!this.#glide || this.sprite.destroyed) return;
      this.refresh();
      requestAnimationFrame(step);
    };
    step();
  }

  #shownAt() {
    const share = this.#glide ? (performance.now() - this.#glide.start) / this.#glide.duration : 1;
    if (share >= 1) this.#glide = null;
    const { center } = this;
    const { x, y } = this.#glide ?? center;
    return { x: x + (center.x - x) * share, y: y + (center.y - y) * share };
  }

  refresh() {
    const pixel = 1 / canvas.stage.scale.x;
    const angle = (this.document._source.rotation * Math.PI) / 180;
    const radius = Math.max(this.h * 0.48, 7 * pixel);
    const ring = game.user.targets.has(this) ? 0xff5040 : canvas.tokens.controlled.includes(this) ? 0xffa030 : 0x111111;
    const hasSquareArt = this.document.flags.standIn?.hasSquareArt;
    this.#body
      .clear()
      .beginFill(this.actor?.hasPlayerOwner ? 0x2f6ea5 : 0x8f3328)
      .drawShape(hasSquareArt ? new Rectangle(-this.w / 2, -this.h / 2, this.w, this.h) : new Circle(0, 0, radius));
    if (this.#picture) Object.assign(this.#picture, { width: 2 * radius, height: 2 * radius });
    const facing = { x: -Math.sin(angle) * radius, y: Math.cos(angle) * radius };
    this.#ring
      .clear()
      .lineStyle(2 * pixel, ring)
      .drawCircle(0, 0, radius);
    this.#ring
      .lineStyle(0)
      .beginFill(0xffffff)
      .drawCircle(facing.x, facing.y, 2 * pixel);
    this.#name.text = this.name;
    this.#statuses.text = shownStatuses(this.actor).map(glyphOf).join("");
    for (const [line, text] of [this.#name, this.#statuses].entries()) {
      text.scale.set(pixel);
      text.y = radius + 15 * line * pixel;
    }
    this.sprite.position.copyFrom(this.#shownAt());
    Object.assign(this.sprite, { visible: this.visible, alpha: this.isPreview || this.document.hidden ? 0.55 : 1 });
    Hooks.callAll("refreshToken", this, {});
  }

  destroy() {
    Hooks.callAll("destroyToken", this);
    this.sprite.destroy({ children: true });
  }
}
