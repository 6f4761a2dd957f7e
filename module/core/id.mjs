/** The module's id: its folder, flag scope and settings namespace. */
export const ID = "heave-ho";
