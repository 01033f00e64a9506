<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="cove" module="custom" extends="custom" name="Smugglers’ Cove" credit="A skirmish game written for Montjoy.">
  <sheet id="types">
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="range" label="Range" kind="text" own="yes" since="5"/>
    <column id="parley-range" label="Parley range" kind="text" own="yes"/>
    <column id="men" label="Men" own="yes"/>
    <column id="shots" label="Shots" own="yes"/>
    <column id="aim" label="Aim" own="yes"/>
    <column id="dodge" label="Dodge" own="yes"/>
    <column id="fight" label="Fight" own="yes"/>
    <column id="blast" label="Blast" own="yes"/>
    <column id="voice" label="Voice" own="yes"/>
    <column id="nerve" label="Nerve" own="yes"/>
    <row id="captain" label="Captain" hits="3" cost="3" badge="Cpt" move="6″" range="18″" parley-range="6″" shots="2" aim="4" dodge="5" fight="3" voice="10" nerve="30"/>
    <row id="marksman" label="Marksman" hits="2" cost="2" badge="Mk" move="6″" range="18″" shots="2" aim="3" dodge="6" fight="1" nerve="10"/>
    <row id="gang" label="Gang" cost="2" badge="Gang" move="5″" range="18″" men="4" shots="1" aim="5" fight="2" nerve="0"/>
    <row id="swivel-gun" label="Swivel gun" hits="2" cost="2" badge="Gun" move="3″" range="18″" fight="0" blast="-2" nerve="0"/>
  </sheet>

  <sheet id="counters">
    <row id="hits" label="Hits" style="boxes" size="hits" fatal="yes"/>
    <row id="men" label="Men" style="stands" size="men" fatal="yes"/>
    <row id="shock" label="Shock" style="caps" most="3" clears="bound"/>
  </sheet>

  <sheet id="steps">
    <row id="move" label="Move" prompt="Move each unit up to its Move, less 1″ for each cap of shock."/>
    <row id="fire" label="Fire" prompt="Each unit that is not in a brawl may fire at an enemy within 18″."/>
    <row id="brawl" label="Brawl" prompt="Pick each pair of units in contact."/>
    <row id="parley" label="Parley" prompt="A captain may call on one enemy within 6″ to give up."/>
  </sheet>

  <sheet id="calculators">
    <row id="shoot" label="Shoot" step="fire" if="has Shots and has Aim" once="yes"/>
    <row id="grapeshot" label="Grapeshot" step="fire" if="has Blast" once="yes"/>
    <row id="brawl" label="Brawl" kind="melee" step="brawl" if="has Fight" goes-on="yes"/>
    <row id="parley" label="Parley" step="parley" if="has Voice" once="yes"/>
  </sheet>

  <sheet id="stages">
    <row id="hits" label="Hits" calculator="shoot" does="pool" dice="Shots" per="men" need="Aim"/>
    <row id="unsaved" label="Unsaved" calculator="shoot" does="save" who="second" dice="their Hits" need="Dodge"/>
    <row id="harm" label="Harm" calculator="shoot" does="mark" who="second" counter="hits men" amount="Unsaved"/>
    <row id="result" label="Result" calculator="shoot" does="read" who="second" sum="Unsaved"/>

    <row id="hits-2" label="Hits" calculator="grapeshot" does="total" plus="Blast" whole="yes"/>
    <row id="harm-2" label="Harm" calculator="grapeshot" does="mark" who="second" counter="hits men" amount="their Hits"/>
    <row id="result-2" label="Result" calculator="grapeshot" does="read" who="second" sum="their Hits"/>

    <row id="throw" label="Throw" calculator="brawl" does="total" who="both" plus="Fight"/>
    <row id="result-3" label="Result" calculator="brawl" does="read" who="both" if="their Throw >= Throw" sum="their Throw - Throw"
         doubled="their Throw > Throw and their Throw >= 2 × Throw"/>

    <row id="throw-2" label="Throw" calculator="parley" does="total" die="d100" plus="Voice - their Nerve"/>
    <row id="result-4" label="Result" calculator="parley" does="read" who="second" sum="their Throw"/>
  </sheet>

  <sheet id="modifiers">
    <row id="over-9-inches" label="Over 9 inches" order="shoot grapeshot" value="-1"/>
    <row id="stood-still" label="Stood still" order="shoot" value="1" effect="dice" types="marksman"/>
    <row id="in-cover" label="In cover" order="shoot grapeshot" effect="halve" about="enemy"/>
    <row id="lying-low" label="Lying low" order="shoot" value="1" effect="save"/>
    <row id="shaken" label="Shaken" order="shoot grapeshot brawl" value="-1" counter="shock"/>
    <row id="charging" label="Charging" order="brawl" value="1" only="attacker"/>
    <row id="friends-helping" label="Friends helping" order="brawl" value="1" most="2" lasting="yes"/>
    <row id="enemy-shaken" label="Enemy shaken" order="parley" value="15" about="enemy" counter="shock"/>
  </sheet>

  <sheet id="results">
    <row id="rattled" label="Rattled" order="shoot grapeshot" from="1" counter="shock"/>
    <row id="driven-back" label="Driven back" order="brawl" from="1" counter="shock" parts="yes" action="Move it 2″ away."/>
    <row id="cut-down" label="Cut down" order="brawl" from="3" counter="hits men"/>
    <row id="overpowered" label="Overpowered" order="brawl" from="4" doubled="yes" fate="captured"/>
    <row id="wavers" label="Wavers" order="parley" from="61" counter="shock"/>
    <row id="runs" label="Runs" order="parley" from="86" fate="fled"/>
    <row id="gives-up" label="Gives up" order="parley" from="101" fate="captured"/>
  </sheet>

  <sheet id="figures">
    <row id="unit-points" value="0"/>
    <row id="cost-points" value="1"/>
    <row id="objective-points" value="1"/>
    <row id="win-at" value="0"/>
    <row id="margin" value="2"/>
    <row id="break-at" value="60"/>
  </sheet>

  <sheet id="procedure">
    <row id="opposed" label="Opposed throw"
         text="Each unit adds a die to its figure and its modifiers. The winner’s margin is the score."/>
    <row id="pool" label="Pool"
         text="Throw as many dice as the attacker’s figure. Each hits on the score needed, which the defender’s figure raises and a plus modifier lowers. If the defender has a save, it throws for each hit. The hits left are the score."/>
    <row id="die" label="Die of hits"
         text="The score is one die, plus the attacker’s figure and modifiers, less the defender’s figure."/>
    <row id="chart" label="Percentage chart"
         text="The score is a d100, plus the attacker’s figure and modifiers, less the defender’s figure."/>
    <row id="results" label="The score"
         text="Mark any hits on the calculator’s counter, then look the score up in the results. Halves round up."/>
  </sheet>
</rules>
