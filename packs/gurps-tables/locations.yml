_id: heaveHoLocations
_key: "!tables!heaveHoLocations"
name: Hit location (third edition)
description: <p>For an attack that is not aimed.</p>
formula: 3d6
replacement: true
displayRoll: true
results:
  - _id: LocationsRow0000
    _key: "!tables.results!heaveHoLocations.LocationsRow0000"
    type: text
    name: Brain
    range: [3, 4]
    weight: 2
  - _id: LocationsRow0001
    _key: "!tables.results!heaveHoLocations.LocationsRow0001"
    type: text
    name: Head
    range: [5, 5]
    weight: 1
  - _id: LocationsRow0002
    _key: "!tables.results!heaveHoLocations.LocationsRow0002"
    type: text
    name: Shield arm
    range: [6, 6]
    weight: 1
  - _id: LocationsRow0003
    _key: "!tables.results!heaveHoLocations.LocationsRow0003"
    type: text
    name: Hand
    range: [7, 7]
    weight: 1
  - _id: LocationsRow0004
    _key: "!tables.results!heaveHoLocations.LocationsRow0004"
    type: text
    name: Weapon arm
    range: [8, 8]
    weight: 1
  - _id: LocationsRow0005
    _key: "!tables.results!heaveHoLocations.LocationsRow0005"
    type: text
    name: Body
    range: [9, 11]
    weight: 3
  - _id: LocationsRow0006
    _key: "!tables.results!heaveHoLocations.LocationsRow0006"
    type: text
    name: Far leg
    range: [12, 12]
    weight: 1
  - _id: LocationsRow0007
    _key: "!tables.results!heaveHoLocations.LocationsRow0007"
    type: text
    name: Near leg
    range: [13, 14]
    weight: 2
  - _id: LocationsRow0008
    _key: "!tables.results!heaveHoLocations.LocationsRow0008"
    type: text
    name: Foot
    range: [15, 16]
    weight: 2
  - _id: LocationsRow0009
    _key: "!tables.results!heaveHoLocations.LocationsRow0009"
    type: text
    name: Vitals
    range: [17, 18]
    weight: 2
