/** A system's Handlebars templates, and the helpers that Foundry gives them. */

import Handlebars from "handlebars";
import { whileBusy } from "../../activity.mjs";
import { templateText } from "../../applications.mjs";
import { escapeHTML } from "../../core.mjs";
import { templateUrl } from "../../template-socket.mjs";

const { SafeString } = Handlebars;
const templates = new Map();

async function fetchTemplate(path, id) {
  const template = Handlebars.compile(await templateText(templateUrl(path.replace(/^\//, ""))), {
    preventIndent: true,
  });
  Handlebars.registerPartial(id, template);
  return template;
}

/** A template that has been loaded is also a partial, under its id. */
export function getTemplate(path, id = path) {
  if (!templates.has(id))
    templates.set(
      id,
      whileBusy(() => fetchTemplate(path, id)),
    );
  return templates.get(id);
}

/** Takes a list of paths, or an object of paths by their ids. */
export function loadTemplates(paths) {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data) {
  const template = await getTemplate(path);
  return template(data ?? {}, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

/** Handlebars passes a helper its own options after the template's arguments. */
const withoutOptions = (args) => args.slice(0, -1);

function localize(key, ...args) {
  const { hash } = args.at(-1);
  return Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
}

function selectOptions(choices, { hash }) {
  const { valueAttr = "value", labelAttr = "label" } = hash;
  const options = Object.entries(choices ?? {}).map(([key, choice]) => {
    const value = typeof choice === "object" ? (choice[valueAttr] ?? key) : key;
    const label = typeof choice === "object" ? choice[labelAttr] : choice;
    const text = hash.localize ? game.i18n.localize(label) : label;
    const selected = String(value) === String(hash.selected) ? "selected" : "";
    return `<option value="${escapeHTML(value)}" ${selected}>${escapeHTML(text)}</option>`;
  });
  return new SafeString(options.join(""));
}

function numberInput(value, { hash }) {
  const attributes = Object.entries(hash)
    .filter(([, setting]) => setting !== false && setting !== undefined)
    .map(([name, setting]) => `${name}="${escapeHTML(setting)}"`);
  return new SafeString(`<input type="number" value="${escapeHTML(value ?? "")}" ${attributes.join(" ")}>`);
}

function radioBoxes(name, choices, { hash }) {
  const boxes = Object.entries(choices ?? {}).map(([key, label]) => {
    const checked = String(hash.checked) === key ? "checked" : "";
    const input = `<input type="radio" name="${escapeHTML(name)}" value="${escapeHTML(key)}" ${checked}>`;
    return `<label>${input}${escapeHTML(label)}</label>`;
  });
  return new SafeString(boxes.join(""));
}

/** Whatever its kind, a field is drawn as text that cannot be edited. */
function formInput(_field, { hash }) {
  return new SafeString(`<input type="text" value="${escapeHTML(hash.value ?? "")}" disabled>`);
}

function formGroup(field, options) {
  return new SafeString(
    `<div class="form-group"><label>${escapeHTML(field.name)}</label>${formInput(field, options)}</div>`,
  );
}

export function registerHelpers() {
  Handlebars.registerHelper({
    localize,
    selectOptions,
    formInput,
    formGroup,
    formField: formGroup,
    numberInput,
    radioBoxes,
    eq: (left, right) => left === right,
    ne: (left, right) => left !== right,
    lt: (left, right) => left < right,
    gt: (left, right) => left > right,
    lte: (left, right) => left <= right,
    gte: (left, right) => left >= right,
    not: (value) => !value,
    and: (...args) => withoutOptions(args).every(Boolean),
    or: (...args) => withoutOptions(args).some(Boolean),
    checked: (isChecked) => (isChecked ? "checked" : ""),
    disabled: (isDisabled) => (isDisabled ? "disabled" : ""),
    ifThen: (condition, ifTrue, ifFalse) => (condition ? ifTrue : ifFalse),
    concat: (...args) => new SafeString(withoutOptions(args).join("")),
  });
}
