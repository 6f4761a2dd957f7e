_id: heaveHoVitals000
_key: "!tables!heaveHoVitals000"
name: Hit on the vitals by chance
description: <p>Not for a blow that was aimed at the vitals.</p>
formula: 1d6
replacement: true
displayRoll: true
results:
  - _id: Vitals000Row0000
    _key: "!tables.results!heaveHoVitals000.Vitals000Row0000"
    type: text
    name: Groin
    range: [1, 1]
    weight: 1
  - _id: Vitals000Row0001
    _key: "!tables.results!heaveHoVitals000.Vitals000Row0001"
    type: text
    name: Vitals
    range: [2, 5]
    weight: 4
  - _id: Vitals000Row0002
    _key: "!tables.results!heaveHoVitals000.Vitals000Row0002"
    type: text
    name: Neck
    range: [6, 6]
    weight: 1
