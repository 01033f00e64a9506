<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="banners" module="custom" extends="custom" name="Banners"
       credit="A starter game in the manner of Simon Miller’s To the Strongest!, with a card for each command. Its words and figures are ours: type in those of your own book.">
  <option id="turn-order" default="cards"/>
  <option id="end-cards" default="1"/>

  <sheet id="types">
    <column id="save" label="Save" own="yes"/>
    <column id="arrows" label="Arrows" own="yes"/>
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="range" label="Range" kind="text" own="yes"/>
    <column id="base" label="Base" kind="text" own="yes"/>
    <row id="household" label="Household" badge="Hh" also="men-at-arms, guard" hits="2" cost="3" save="5+" move="6″" base="5×2 in"/>
    <row id="spearmen" label="Spearmen" badge="Sp" also="spears" hits="3" cost="3" save="7+" move="6″" base="5×3 in"/>
    <row id="bowmen" label="Bowmen" badge="Bw" also="archers" hits="2" cost="2" save="8+" arrows="6" move="6″" range="12″" base="5×2 in"/>
    <row id="horsemen" label="Horsemen" badge="Ho" also="cavalry, horse" hits="2" cost="2" save="7+" move="12″" base="5×3 in"/>
  </sheet>

  <sheet id="counters">
    <row id="hits" label="Hits" style="boxes" size="hits" fatal="yes"/>
    <row id="arrows" label="Arrows" style="stands" size="arrows"/>
    <row id="last-card" label="Last card" style="figure" clears="bound"/>
  </sheet>

  <sheet id="states">
    <row id="disordered" label="Disordered" when="Hits > 0"/>
  </sheet>

  <sheet id="dice">
    <row id="cards" label="Cards" faces="1-10" copies="8" clears="turn"/>
  </sheet>

  <sheet id="steps">
    <row id="act" label="Act" prompt="Activate this command’s units until a card fails. A unit acts again only on a higher card."/>
  </sheet>

  <sheet id="calculators">
    <row id="charge" label="Charge" kind="melee" goes-on="yes"/>
    <row id="shoot" label="Shoot" if="Arrows > 0"/>
    <row id="move" label="Move" kind="move"/>
    <row id="rally" label="Rally" kind="test" if="Disordered"/>
    <row id="activation" label="Activation" kind="part"/>
    <row id="strike" label="Strike" kind="part"/>
  </sheet>

  <sheet id="stages">
    <row id="charge-activation" label="Activation" calculator="charge" does="activate" uses="activation"/>
    <row id="charge-strike" label="Strike" calculator="charge" does="call" uses="strike" sum="if(Disordered, 8, 6)"/>
    <row id="charge-strike-back" label="Strike back" calculator="charge" does="call" who="second" uses="strike" sum="if(Disordered, 8, 6)"/>

    <row id="shoot-activation" label="Activation" calculator="shoot" does="activate" uses="activation"/>
    <row id="shoot-arrows" label="Arrows" calculator="shoot" does="mark" counter="arrows" quiet="yes"/>
    <row id="shoot-strike" label="Strike" calculator="shoot" does="call" uses="strike" sum="8"/>

    <row id="move-activation" label="Activation" calculator="move" does="activate" uses="activation"/>

    <row id="rally-activation" label="Activation" calculator="rally" does="activate" uses="activation"/>
    <row id="rally" label="Rally" calculator="rally" does="total" die="cards" need="Save"/>
    <row id="rally-rallies" label="Rallies" calculator="rally" does="result" if="Rally passed" says="rallies" good="yes" counter="hits" amount="-1"/>

    <row id="activation" label="Activation" calculator="activation" does="total" die="cards" need="max(Last card, 1) + 1"/>
    <row id="activation-last-card" label="Last card" calculator="activation" does="mark" if="Activation passed" how="set" amount="Activation natural" counter="last-card" quiet="yes"/>
    <row id="activation-failure" label="Failure" calculator="activation" does="end" if="Activation failed" ends="bound"/>

    <row id="strike-struck" label="Struck" calculator="strike" does="pool" if="not their lost" dice="1" die="cards" need="given"/>
    <row id="strike-unsaved" label="Unsaved" calculator="strike" does="save" who="second" dice="Struck" die="cards" need="Save"/>
    <row id="strike-harm" label="Harm" calculator="strike" does="mark" who="second" amount="Unsaved" counter="hits"/>
  </sheet>

  <sheet id="modifiers">
    <row id="on-a-flank" label="On a flank" order="strike" value="1" effect="dice" only="attacker" field="flanking"/>
    <row id="in-cover" label="In cover" order="strike" value="1" effect="save" field="cover"/>
    <row id="difficult" label="Difficult" order="activation" value="-1"/>
  </sheet>

  <sheet id="breaking">
    <row id="command" when="command(lost) × 2 > command(1)" fate="fled"/>
    <row id="side" when="side(Points × lost) × 2 >= side(Points)"/>
  </sheet>

  <sheet id="figures">
    <row id="unit-points" value="0"/>
    <row id="cost-points" value="1"/>
  </sheet>

  <sheet id="procedure">
    <row id="cards" label="Cards" text="A command acts when its card is turned. Its units may act in any order, and again and again, until one fails."/>
  </sheet>
</rules>
