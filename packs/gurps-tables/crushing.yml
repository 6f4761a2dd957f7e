_id: heaveHoCrushing0
_key: "!tables!heaveHoCrushing0"
name: Crushing blow to the torso
description: <p>If it reaches the vitals, roll on that table too.</p>
formula: 3d6
replacement: true
displayRoll: true
results:
  - _id: Crushing0Row0000
    _key: "!tables.results!heaveHoCrushing0.Crushing0Row0000"
    type: text
    name: Vitals
    range: [3, 6]
    weight: 4
  - _id: Crushing0Row0001
    _key: "!tables.results!heaveHoCrushing0.Crushing0Row0001"
    type: text
    name: Torso
    range: [7, 18]
    weight: 12
