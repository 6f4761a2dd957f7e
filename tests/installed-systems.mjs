/** The game systems that the browser tests run on: those that HEAVE_HO_SYSTEMS names, or else the imitations. */

import { delimiter } from "node:path";
import { findSystems } from "./host/systems.mjs";

export const SYSTEMS = (process.env.HEAVE_HO_SYSTEMS ?? "").split(delimiter).filter(Boolean).flatMap(findSystems);

export const isInstalled = (id) => SYSTEMS.some(({ manifest }) => manifest.id === id);
