/** The id in the Hero system's manifest. It is also the scope of its flags and settings. */
export const HERO_SYSTEM = "hero6efoundryvttv2";
