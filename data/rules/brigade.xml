<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="brigade" module="custom" extends="custom" name="Brigade"
       credit="A starter game in the manner of Warlord Games’ Black Powder. Its words and figures are ours: type in those of your own book.">
  <sheet id="types">
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="range" label="Range" kind="text" own="yes"/>
    <column id="shots" label="Shots" own="yes"/>
    <column id="melee" label="Melee" own="yes"/>
    <column id="morale" label="Morale" own="yes"/>
    <column id="stamina" label="Stamina" own="yes"/>
    <column id="base" label="Base" kind="text" own="yes"/>
    <row id="line" label="Line infantry" badge="Inf" also="line, infantry, musketeers" cost="4" move="12″" range="18″" shots="3" melee="6" morale="4+" stamina="3" base="6×2 in"/>
    <row id="grenadiers" label="Grenadiers" badge="Gr" cost="5" move="12″" range="18″" shots="3" melee="7" morale="4+" stamina="4" base="6×2 in"/>
    <row id="militia" label="Militia" badge="Mil" cost="2" move="12″" range="18″" shots="2" melee="4" morale="5+" stamina="3" base="6×2 in"/>
    <row id="dragoons" label="Dragoons" badge="Dr" cost="5" move="18″" melee="9" morale="5+" stamina="3" base="6×2 in" gear="Horse"/>
    <row id="guns" label="Field guns" badge="Gun" also="artillery, cannon" cost="3" move="6″" range="36″" shots="2" melee="1" morale="4+" stamina="2" base="2×3 in"/>
  </sheet>

  <sheet id="upgrades">
    <row id="horse" label="Horse" help="It gives ground sooner than foot in a break test."/>
    <row id="steady" label="Steady" gives="Morale -1" cost="1"/>
  </sheet>

  <sheet id="counters">
    <row id="casualties" label="Casualties" style="caps" most="12"/>
    <row id="disordered" label="Disordered" style="flag" clears="bound"/>
    <row id="moves" label="Moves" style="figure" clears="bound"/>
    <row id="rating" label="Rating" style="figure" kept-on="command" listed="yes"/>
    <row id="halted" label="Halted" style="flag" kept-on="command" clears="bound"/>
  </sheet>

  <sheet id="states">
    <row id="shaken" label="Shaken" when="Casualties >= Stamina"/>
  </sheet>

  <sheet id="lookups">
    <row id="moves-earned" label="Moves earned" grid="0-1 | 1; 2 | 2; 3+ | 3"/>
  </sheet>

  <sheet id="steps">
    <row id="command" label="Command" prompt="Give orders, brigade by brigade. A failure ends that brigade’s orders."/>
    <row id="fire" label="Fire" prompt="Each unit that is not in a melee may fire."/>
    <row id="melee" label="Melee" prompt="Pick each pair of units in contact."/>
  </sheet>

  <sheet id="calculators">
    <row id="order" label="Give an order" kind="test" step="command" if="not Halted and not Disordered" several="yes" once="yes"/>
    <row id="rally" label="Rally" kind="test" step="command" if="Casualties > 1 and not Halted" once="yes"/>
    <row id="fire" label="Fire" step="fire" if="has Shots" once="yes"/>
    <row id="melee" label="Melee" kind="melee" step="melee" several="yes" goes-on="yes"/>
    <row id="break" label="Break test" kind="test" any-bound="yes"/>
    <row id="command" label="Command" kind="part"/>
  </sheet>

  <sheet id="stages">
    <row id="order-command" label="Command" calculator="order" does="call" uses="command"/>
    <row id="order-moves" label="Moves" calculator="order" does="mark" who="friends" how="set" amount="Command" counter="moves" quiet="yes"/>
    <row id="order-three-moves" label="Three moves" calculator="order" does="result" if="Command = 3" says="makes three moves" good="yes"/>
    <row id="order-two-moves" label="Two moves" calculator="order" does="result" if="Command = 2" says="makes two moves" good="yes"/>
    <row id="order-one-move" label="One move" calculator="order" does="result" if="Command = 1" says="makes one move" good="yes"/>

    <row id="rally-command" label="Command" calculator="rally" does="call" uses="command"/>
    <row id="rally-rallies" label="Rallies" calculator="rally" does="result" if="Command > 0" says="rallies" good="yes" counter="casualties" amount="-1"/>

    <row id="command" label="Command" calculator="command" does="total" dice="2" need="if(Rating, Rating, 8)" under="yes"/>
    <row id="command-blunder" label="Blunder" calculator="command" does="result" if="Command natural = 12" says="blunders" counter="halted" action="Your opponent moves it once."/>
    <row id="command-stays-put" label="Stays put" calculator="command" does="result" otherwise="yes" if="Command failed" says="stays put" counter="halted"/>
    <row id="command-earned" label="Earned" calculator="command" does="work" if="Command passed" sum="Moves earned(if(Rating, Rating, 8) - Command)"/>

    <row id="fire-hits" label="Hits" calculator="fire" does="pool" dice="Shots" need="4" naturals="worst best"/>
    <row id="fire-unsaved" label="Unsaved" calculator="fire" does="save" who="second" dice="Hits" need="Morale" naturals="worst"/>
    <row id="fire-casualties" label="Casualties" calculator="fire" does="mark" who="second" amount="Unsaved" counter="casualties"/>
    <row id="fire-disordered" label="Disordered" calculator="fire" does="result" who="second" if="6s in Hits > 0" says="is disordered" counter="disordered"/>
    <row id="fire-break-test" label="Break test" calculator="fire" does="call" who="second" if="Unsaved > 0 and Casualties > Stamina" uses="break"/>

    <row id="melee-hits" label="Hits" calculator="melee" does="pool" who="all" dice="Melee" need="4" naturals="worst best"/>
    <row id="melee-unsaved" label="Unsaved" calculator="melee" does="save" who="both" dice="their all(Hits)" need="Morale" naturals="worst"/>
    <row id="melee-casualties" label="Casualties" calculator="melee" does="mark" who="both" amount="Unsaved" counter="casualties"/>
    <row id="melee-beaten" label="Beaten" calculator="melee" does="result" who="both" if="Unsaved > their Unsaved" says="is beaten"/>
    <row id="melee-draw" label="Draw" calculator="melee" does="result" if="Unsaved = their Unsaved" says="fights to a draw"/>
    <row id="melee-break-test" label="Break test" calculator="melee" does="call" who="both" if="Beaten or Unsaved = their Unsaved and Shaken" uses="break"/>

    <row id="break-break-test" label="Break test" calculator="break" does="total" dice="2" plus="-max(Casualties - Stamina, 0) - Disordered"/>
    <row id="break-result" label="Result" calculator="break" does="read" sum="Break test"/>
    <row id="break-excess" label="Excess" calculator="break" does="mark" how="set" if="Casualties > Stamina" amount="Stamina" counter="casualties" quiet="yes"/>
  </sheet>

  <sheet id="modifiers">
    <row id="close-range" label="Close range" order="fire" value="1" field="within" distance="6″"/>
    <row id="in-cover" label="In cover" order="fire" value="1" effect="save" field="cover"/>
    <row id="charging" label="Charging" order="melee" value="1"/>
    <row id="flanked" label="Flanked" order="melee" value="-1" field="flanked" lasting="yes"/>
    <row id="unsteady" label="Unsteady" order="fire melee" value="-1" always="yes" if="Shaken or Disordered"/>
  </sheet>

  <sheet id="results">
    <row id="breaks" label="Breaks" order="break" from="-99" says="breaks" fate="fled"/>
    <row id="retires-in-disorder" label="Retires in disorder" order="break" from="5" says="retires in disorder" counter="disordered" parts="yes" retreat="12″" action="Move it back a full move."/>
    <row id="retires" label="Retires" order="break" from="6" if="Horse" says="retires" parts="yes" retreat="12″" action="Move it back a full move."/>
    <row id="holds" label="Holds" order="break" from="6" if="not Horse" says="holds" good="yes"/>
    <row id="stands" label="Stands" order="break" from="7" says="stands" good="yes"/>
  </sheet>

  <sheet id="breaking">
    <row id="command" when="command(lost or Shaken) × 2 > command(1)"/>
    <row id="side" when="side(broken) = side(1)"/>
  </sheet>

  <sheet id="figures">
    <row id="unit-points" value="0"/>
    <row id="cost-points" value="1"/>
  </sheet>

  <sheet id="procedure">
    <row id="orders" label="Orders" text="One throw may be shared by several units of a brigade. It gives each of them one, two or three moves."/>
    <row id="melee" label="Melee" text="A unit that has moved into contact in this bound is charging. Name every unit that is in the fight."/>
  </sheet>
</rules>
