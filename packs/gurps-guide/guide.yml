_id: heaveHoGurps0000
_key: "!journal!heaveHoGurps0000"
name: Heave-Ho for GURPS
pages:
  - _id: heaveHoPageFight
    _key: "!journal.pages!heaveHoGurps0000.heaveHoPageFight"
    name: A turn
    type: text
    sort: 50
    text:
      format: 1
      content: |
        <ol>
        <li>Select your token, point at a foe and press Shift+H. That targets it, and opens the attack window on your best
        weapon.</li>
        <li>Pick a location, cover or a gun's shots if you like. Lit chips show what counts already, and a click switches one
        off.</li>
        <li>Click a row to roll it, or Shift-click to see GGA's dialog first. <strong>Aim</strong> or <strong>Evaluate</strong>,
        <strong>Defend</strong>, <strong>Ready</strong> and <strong>Wait</strong> are at the window's foot.</li>
        <li>Follow the card's gold button: the defense, <strong>Damage</strong>, <strong>Apply damage</strong>, and the rolls
        that are due.</li>
        </ol>
        <p>The window's pin makes it follow the turn, and its gear overrules the sheet. As a turn begins, a card offers whatever
        its fighter still owes.</p>
        <p>While the chat is out of sight, a prompt over the map holds your next step. Shift+G presses its gold button, Shift+1
        to Shift+4 press its first four buttons, and Shift+X puts it off.</p>
        <p>The GM's @UUID[Compendium.heave-ho.gurps-macros.Macro.heaveHoRoster000]{Roster} attacks for one NPC or for all the
        mooks, or says why one has no attack. It also resolves the hits on them, makes their rolls and sets the darkness.
        @UUID[Compendium.heave-ho.gurps-macros.Macro.heaveHoAftermath]{Aftermath} treats and rests the party. Both are in the
        token controls.</p>
  - _id: heaveHoPageThrow
    _key: "!journal.pages!heaveHoGurps0000.heaveHoPageThrow"
    name: Throwing
    type: text
    sort: 100
    text:
      format: 1
      content: |
        <ol>
        <li>Select your token to see its range bands. Shift+B hides them.</li>
        <li>In combat, move toward your foe. The bands stretch in the direction of the run.</li>
        <li>Point at the foe, press Shift+H, and pick the missile.</li>
        <li>Pick <strong>Effort</strong> or a location if you like, and click a row. If the foe is too far away,
        <strong>What would reach?</strong> lists the cheapest ways to get there.</li>
        </ol>
        <p><strong>Anything</strong> has what you carry, common things, anyone beside you, and any object by its weight.
        <strong>At a spot</strong> throws a
        flask or a grenade at the map, and <strong>For distance</strong> is for a contest.</p>
        <p>A thrown weapon lies where it fell, and a grenade does while its fuse burns. Beside it, <strong>Pick up</strong>
        appears on any token's HUD. In a blast, <strong>Dive</strong> is on your row of the card.</p>
        <p>Target a friend to <strong>Toss</strong> something, which her owner can <strong>Catch</strong>.</p>
        <p>A weapon that was misread is mended under the gear, at <strong>Missiles</strong>.</p>
        <p>Macros: @UUID[Compendium.heave-ho.macros.Macro.heaveHoThrow0000]{Throw} and
        @UUID[Compendium.heave-ho.gurps-macros.Macro.heaveHoAllOut000]{Throw (All-Out Strong)}.</p>
  - _id: heaveHoPageDodge
    _key: "!journal.pages!heaveHoGurps0000.heaveHoPageDodge"
    name: Dodging
    type: text
    sort: 200
    text:
      format: 1
      content: |
        <p>When an attack hits your token, its card offers <strong>Dodge</strong> for the location that was aimed at,
        beside Parry, Block and No defense. The gold button is the best of them, and a retreat is one click too. A head,
        arm or other mobile part is easier to pull out of the way.</p>
        <p><strong>Options</strong> opens the Defend window, with an Acrobatic Dodge, attacks from the side and the rest.
        The same window is on your token's HUD. A defense rolled from your sheet answers the attack too.</p>
        <p>The attacker then clicks <strong>Damage</strong>. Location, half damage and maneuver carry through.</p>
        <p>A GM can reclassify parts, or sink someone in quicksand, under the Defend window's gear, at <strong>Body</strong>.</p>
        <p>Macro: @UUID[Compendium.heave-ho.gurps-macros.Macro.heaveHoDodge0000]{Dodge}.</p>
  - _id: heaveHoPageWound
    _key: "!journal.pages!heaveHoGurps0000.heaveHoPageWound"
    name: Wounds
    type: text
    sort: 300
    text:
      format: 1
      content: |
        <p>With Conditional Injury switched on, a damage card shows its victim's owner the wound that it would cause.
        <strong>Apply wound</strong> replaces the loss of HP, and the wound's card offers each roll that is due.
        <strong>Undo</strong> takes back any card's part, turns later too.</p>
        <p>For NPCs, the GM's <strong>Resolve</strong> does the defense, the wound and every roll in one click.</p>
        <p><strong>Wounds</strong> on the token's HUD lists each wound and its days to heal. From there you can treat it,
        heal it, or let days pass.</p>
        <p>The @UUID[Compendium.heave-ho.gurps-macros.Macro.heaveHoLab000000]{Injury lab} compares the logarithmic systems.
        Before disabling the module, run @UUID[Compendium.heave-ho.gurps-macros.Macro.heaveHoToHp00000]{Turn wounds into lost HP}.</p>
  - _id: heaveHoPageArete
    _key: "!journal.pages!heaveHoGurps0000.heaveHoPageArete"
    name: ARETE
    type: text
    sort: 400
    text:
      format: 1
      content: |
        <p>With ARETE switched on, the attack window (Shift+H) declares your turn: distance, all-out, method and aim.
        Speed is read from your move. Every point that you hit by comes off the foe's defense.</p>
        <p>The defender picks Parry, Block, Dodge or Roll with Blow on the card, which counts how many are left until that
        fighter's next turn.</p>
        <p>After a grapple or a lock hits, <strong>Make it last</strong> marks both fighters until the holder lets go, leaves or drops, or it is broken.
        <strong>Contest</strong> is for evading, withdrawing, a Runaround and a takedown.</p>
        <p><strong>ARETE</strong> on the HUD shows Move, Battle Skill and every other derived figure. Type what the sheet lacks
        under the gear there.</p>
        <p><strong>Damage</strong> rolls where a hit strays. To roll by hand, use the tables:
        @UUID[Compendium.heave-ho.gurps-tables.RollTable.heaveHoLocations]{Hit location},
        @UUID[Compendium.heave-ho.gurps-tables.RollTable.heaveHoCrushing0]{Crushing blow to the torso},
        @UUID[Compendium.heave-ho.gurps-tables.RollTable.heaveHoImpaling0]{Point or bullet to the torso},
        @UUID[Compendium.heave-ho.gurps-tables.RollTable.heaveHoFace00000]{Face} and
        @UUID[Compendium.heave-ho.gurps-tables.RollTable.heaveHoVitals000]{Vitals}.</p>
        <p>Macro: @UUID[Compendium.heave-ho.gurps-macros.Macro.heaveHoAreteAtk0]{Attack (ARETE)}.</p>
