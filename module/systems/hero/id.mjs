/** The id of the Hero system, which is also the scope of its flags and settings. */
export const HERO_SYSTEM = "hero6efoundryvttv2";
