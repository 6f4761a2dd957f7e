_id: heaveHoGuide0000
_key: "!journal!heaveHoGuide0000"
name: Heave-Ho Guide
pages:
  - _id: heaveHoPageStart
    _key: "!journal.pages!heaveHoGuide0000.heaveHoPageStart"
    name: Getting started
    type: text
    sort: 100
    text:
      format: 1
      content: |
        <p>Right-click one of your tokens: Heave-Ho's buttons are on its HUD. Each step after that is a button on a chat card,
        where the gold one is the usual next step. <strong>Working</strong> opens the arithmetic, and <strong>Undo</strong>
        takes a step back.</p>
        <p>While the chat is out of sight, a prompt over the map holds your next step. Shift+G presses its gold button, Shift+1
        to Shift+4 press its first four buttons, and Shift+X puts it off.</p>
        <p>The GM picks the house rules under <strong>Configure Settings</strong>, <strong>Choose rules</strong>. In a game
        system whose sheets Heave-Ho cannot read, choose the game there too, and type each character's
        <strong>Figures</strong>: under the attack window's gear for GURPS, or in the Throw window for Hero.</p>
        <p>If a button is missing or a figure looks wrong, run the
        @UUID[Compendium.heave-ho.macros.Macro.heaveHoSelfCheck]{Self-check}, and paste its report into a bug report.</p>
  - _id: heaveHoPageCredt
    _key: "!journal.pages!heaveHoGuide0000.heaveHoPageCredt"
    name: Credits and notices
    type: text
    sort: 900
    text:
      format: 1
      content: |
        <p>The throwing and dodging rules are by T Bone, of the Games Diner. Bobbing &amp; Weaving was proposed by
        a reader, Stupid Jedi. The logarithmic injury systems are by RyanW, dataweaver, Anthony and the blogger who
        compared them. The Hero rules are by Casey McGirt, and ARETE is by Raine Määttänen.</p>
        <p>GURPS is a trademark of Steve Jackson Games, and its rules and art are copyrighted by Steve Jackson Games.
        All rights are reserved by Steve Jackson Games. This game aid is the original creation of the Heave-Ho
        contributors and is released for free distribution, and not for resale, under the permissions granted in the
        <a href="https://www.sjgames.com/general/online_policy.html">Steve Jackson Games Online Policy</a>.
        This material is not official and is not endorsed by Steve Jackson Games.</p>
        <p>Hero System is a trademark of DOJ, Inc., which does not endorse this module.</p>
