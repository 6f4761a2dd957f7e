_id: heaveHoRoster000
_key: "!macros!heaveHoRoster000"
name: Roster
type: script
scope: global
img: icons/svg/book.svg
command: |
  game.modules.get("heave-ho").api.openRoster();
