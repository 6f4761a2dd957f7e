/** The colours that mean one thing on the map. Words always go with them. */

/** An injury, or what would cause one. */
export const HARM_COLOR = "#ff9e80";

/** A blow that was avoided. */
export const SAFE_COLOR = "#a8dcff";

export const PLAIN_COLOR = "#ffffff";
