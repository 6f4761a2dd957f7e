/** A token on the canvas. A drag moves a clone, which shares its id. */

import { Container, Graphics, Text } from "pixi.js";
import { Hooks } from "./core.mjs";
import { TokenDocument } from "./documents.mjs";

export class Token {
  _original = undefined;
  sprite = new Container();
  #body = this.sprite.addChild(new Graphics());
  #name = this.sprite.addChild(
    new Text("", { fontSize: 11, fill: 0xffffff, stroke: 0, strokeThickness: 3, fontFamily: "sans-serif" }),
  );

  constructor(document) {
    this.document = document;
    this.#name.anchor.set(0.5, 0);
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

  refresh() {
    const pixel = 1 / canvas.stage.scale.x;
    const angle = (this.document._source.rotation * Math.PI) / 180;
    const radius = Math.max(this.h * 0.48, 7 * pixel);
    const ring = game.user.targets.has(this) ? 0xff5040 : canvas.tokens.controlled.includes(this) ? 0xffa030 : 0x111111;
    this.#body
      .clear()
      .lineStyle(2 * pixel, ring)
      .beginFill(this.actor?.hasPlayerOwner ? 0x3f7fc0 : 0x9a4a3a)
      .drawCircle(0, 0, radius)
      .endFill();
    this.#body
      .lineStyle(2 * pixel, 0xffffff)
      .moveTo(0, 0)
      .lineTo(-Math.sin(angle) * radius, Math.cos(angle) * radius);
    const statuses = [...(this.actor?.statuses ?? [])].filter((status) => status !== "maneuver");
    this.#name.text = [this.name, ...statuses].join("\n");
    this.#name.scale.set(pixel);
    this.#name.y = radius;
    this.sprite.position.set(this.center.x, this.center.y);
    Object.assign(this.sprite, { visible: this.visible, alpha: this.isPreview || this.document.hidden ? 0.55 : 1 });
    Hooks.callAll("refreshToken", this, {});
  }

  destroy() {
    Hooks.callAll("destroyToken", this);
    this.sprite.destroy({ children: true });
  }
}
