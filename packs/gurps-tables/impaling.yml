_id: heaveHoImpaling0
_key: "!tables!heaveHoImpaling0"
name: Point or bullet to the torso
description: <p>If it reaches the vitals, roll on that table too.</p>
formula: 3d6
replacement: true
displayRoll: true
results:
  - _id: Impaling0Row0000
    _key: "!tables.results!heaveHoImpaling0.Impaling0Row0000"
    type: text
    name: Vitals
    range: [3, 10]
    weight: 8
  - _id: Impaling0Row0001
    _key: "!tables.results!heaveHoImpaling0.Impaling0Row0001"
    type: text
    name: Torso
    range: [11, 18]
    weight: 8
