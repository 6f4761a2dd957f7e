_id: heaveHoAftermath
_key: "!macros!heaveHoAftermath"
name: Aftermath
type: script
scope: global
img: icons/svg/regen.svg
command: |
  game.modules.get("heave-ho").api.openAftermath();
