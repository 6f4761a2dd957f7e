_id: heaveHoHero00000
_key: "!journal!heaveHoHero00000"
name: Heave-Ho for Hero
pages:
  - _id: heaveHoPageHurl0
    _key: "!journal.pages!heaveHoHero00000.heaveHoPageHurl0"
    name: Throwing and knockback
    type: text
    sort: 100
    text:
      format: 1
      content: |
        <ol>
        <li>Grab your foe or pick up an object. That takes an action of its own.</li>
        <li>Right-click your token, click <strong>Throw</strong>, and pick the missile. A ring shows each Segment's reach.</li>
        <li>Target a token, or click <strong>Aim</strong> and then the map. Click <strong>Throw</strong>.</li>
        </ol>
        <p>In combat the missile moves each Segment, on your DEX. It pauses at each wall, at each character on its line and at its landing. There the
        victim's owner can try a way out, and the GM applies the damage.</p>
        <p>Tick <strong>For knockback</strong> in the attack dialog to trade half your damage for distance. The GM then clicks
        <strong>Treat as throw</strong> on the damage card.</p>
        <p>Walls are brick until the GM selects some and runs
        @UUID[Compendium.heave-ho.hero-macros.Macro.heaveHoWalls0000]{Wall materials}.</p>
        <p>These rules make a strong character able to end a fight with one throw. Their author, Casey McGirt, advises valuing
        Only for Throwing at −½ or less, and looking hard at any power with Double Knockback.</p>
