_id: heaveHoFace00000
_key: "!tables!heaveHoFace00000"
name: Hit on the face
description: <p>For any hit on the face.</p>
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: Face00000Row0000
    _key: "!tables.results!heaveHoFace00000.Face00000Row0000"
    type: text
    name: Jaw
    range: [1, 1]
    weight: 1
  - _id: Face00000Row0001
    _key: "!tables.results!heaveHoFace00000.Face00000Row0001"
    type: text
    name: Nose
    range: [2, 2]
    weight: 1
  - _id: Face00000Row0002
    _key: "!tables.results!heaveHoFace00000.Face00000Row0002"
    type: text
    name: Face
    range: [3, 6]
    weight: 4
