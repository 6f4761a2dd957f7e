/** Forms, and the windows of Foundry's first kind that submit one. */

import { Application } from "./application.mjs";

function readField(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type !== "number" && field.dataset.dtype !== "Number") return field.value;
  return field.value === "" ? null : Number(field.value);
}

export class FormDataExtended {
  object = {};

  constructor(form) {
    for (const field of form.querySelectorAll("input[name], select[name], textarea[name]")) {
      const isLeftOut = field.disabled || (field.type === "radio" && !field.checked);
      if (!isLeftOut) this.object[field.name] = readField(field);
    }
  }
}

export class FormApplication extends Application {
  constructor(object = {}, options = {}) {
    super(options);
    this.object = object;
  }

  get isEditable() {
    return true;
  }

  getData() {
    return { object: this.object, options: this.options, title: this.title };
  }

  activateListeners(inner) {
    this.form = inner.filter("form")[0] ?? inner.find("form")[0];
    if (!this.form) return;
    const save = (event) => this._updateObject(event, new FormDataExtended(this.form).object);
    this.form.onsubmit = async (event) => {
      event.preventDefault();
      await save(event);
      if (this.options.closeOnSubmit !== false) await this.close();
    };
    if (this.options.submitOnChange) inner.on("change", "input, select", save);
  }
}
