<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="battle-line" module="custom" extends="custom" name="Battle Line"
       credit="A starter game in the manner of Hervé Caille’s L’Art de la Guerre. Its words and figures are ours: type in those of your own book.">
  <sheet id="types">
    <column id="cohesion" label="Cohesion" own="yes"/>
    <column id="protection" label="Protection" own="yes"/>
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="range" label="Range" kind="text" own="yes"/>
    <column id="base" label="Base" kind="text" own="yes"/>
    <row id="spearmen" label="Spearmen" badge="Sp" also="hoplites, spears" cost="8" cohesion="4" protection="1" move="3″" base="2×2 in" gear="Foot"/>
    <row id="swordsmen" label="Swordsmen" badge="Sw" also="legionaries" cost="8" cohesion="4" protection="1" move="3″" base="2×2 in" gear="Foot"/>
    <row id="bowmen" label="Bowmen" badge="Bw" also="archers" cost="7" cohesion="3" protection="0" move="4″" range="6″" base="2×2 in" gear="Foot"/>
    <row id="slingers" label="Slingers" badge="Sl" also="skirmishers" cost="4" cohesion="2" protection="1" move="5″" range="3″" base="2×2 in" gear="Foot"/>
    <row id="cavalry" label="Cavalry" badge="Cv" also="horse" cost="9" cohesion="3" protection="1" move="6″" base="2×2 in" gear="Horse"/>
  </sheet>

  <sheet id="upgrades">
    <row id="foot" label="Foot"/>
    <row id="horse" label="Horse"/>
    <row id="elite" label="Elite" cost="2" help="It adds 1 to a die of 1 to 3."/>
    <row id="raw" label="Raw" cost="-2" help="It takes 1 from a die of 4 to 6."/>
    <row id="armoured" label="Armoured" cost="2" gives="Protection +1" help="It adds 1 when it is losing to an enemy with no armour."/>
  </sheet>

  <sheet id="counters">
    <row id="cohesion" label="Cohesion lost" style="boxes" size="cohesion" fatal="yes"/>
    <row id="pips" label="Command points" style="figure" kept-on="command" clears="bound"/>
    <row id="talent" label="Talent" style="figure" kept-on="command" listed="yes"/>
  </sheet>

  <sheet id="states">
    <row id="disordered" label="Disordered" when="Cohesion lost > 0"/>
  </sheet>

  <sheet id="lookups">
    <row id="factor" label="Factor" grid="| Foot | Horse; Spearmen | 1 | 2; Swordsmen | 1 | 1; Cavalry | 1 | 1; Bowmen | 0 | 1; other | 0 | 0"/>
    <row id="loss" label="Loss" grid="0 or less | 0; 1-2 | 1; 3-4 | 2; 5-6 | 3; 7+ | 4"/>
  </sheet>

  <sheet id="steps">
    <row id="command" label="Command" prompt="Throw for each command’s points. A group’s move costs one, and so does a rally."/>
    <row id="shoot" label="Shoot" prompt="Units of both sides that are not in a melee may shoot."/>
    <row id="melee" label="Melee" prompt="Pick each pair of units in contact."/>
  </sheet>

  <sheet id="calculators">
    <row id="points" label="Command points" kind="command" step="command" once="yes" due="yes"/>
    <row id="move" label="Move" kind="move" step="command" if="Command points > 0" several="yes"/>
    <row id="rally" label="Rally" kind="test" step="command" if="Disordered and Command points > 0" once="yes"/>
    <row id="shoot" label="Shoot" step="shoot" if="has Range" once="yes" any-bound="yes"/>
    <row id="melee" label="Melee" kind="melee" step="melee" goes-on="yes"/>
  </sheet>

  <sheet id="stages">
    <row id="points-throw" label="Throw" calculator="points" does="total" plus="Talent"/>
    <row id="points-command-points" label="Command points" calculator="points" does="mark" how="set" amount="up(Throw / 2) + 1" counter="pips"/>

    <row id="move-cost" label="Cost" calculator="move" does="mark" how="restore" counter="pips" quiet="yes"/>

    <row id="rally-cost" label="Cost" calculator="rally" does="mark" how="restore" counter="pips" quiet="yes"/>
    <row id="rally" label="Rally" calculator="rally" does="total" need="if(engaged, 5, 3)"/>
    <row id="rally-rallies" label="Rallies" calculator="rally" does="result" if="Rally passed" says="rallies" good="yes" counter="cohesion" amount="-1"/>

    <row id="shoot-throw" label="Throw" calculator="shoot" does="total" plus="-Disordered"/>
    <row id="shoot-throw-2" label="Throw" calculator="shoot" does="total" who="second" plus="Protection"/>
    <row id="shoot-harm" label="Harm" calculator="shoot" does="mark" who="second" if="their Throw > Throw" counter="cohesion"/>

    <row id="melee-throw" label="Throw" calculator="melee" does="total" who="both" plus="Factor(type, their type) - Disordered"/>
    <row id="melee-score" label="Score" calculator="melee" does="work" who="both" sum="Throw + (Elite and Throw natural &lt;= 3) - (Raw and Throw natural >= 4)"/>
    <row id="melee-saved" label="Saved" calculator="melee" does="work" who="both" if="Armoured and not their Armoured and Score &lt; their Score" sum="1"/>
    <row id="melee-harm" label="Harm" calculator="melee" does="mark" who="both" amount="Loss(their Score - Score - Saved)" counter="cohesion"/>
  </sheet>

  <sheet id="modifiers">
    <row id="friends-helping" label="Friends helping" order="melee" value="1" most="2" lasting="yes"/>
    <row id="flanking" label="Flanking" order="melee" value="2" field="flanking" lasting="yes"/>
    <row id="uphill" label="Uphill" order="melee" value="1" field="uphill" lasting="yes"/>
    <row id="in-cover" label="In cover" order="shoot" value="1" only="defender" field="cover"/>
  </sheet>

  <sheet id="breaking">
    <row id="side" when="side(if(lost, 2, Disordered)) >= side(1)"/>
  </sheet>

  <sheet id="figures">
    <row id="unit-points" value="0"/>
    <row id="cost-points" value="1"/>
  </sheet>

  <sheet id="procedure">
    <row id="groups" label="Groups" text="Units that touch and face the same way move together for one command point."/>
    <row id="melee" label="Melee" text="Every pair of units in contact fights in both sides’ bounds. A friend that touches the enemy’s corner or flank is helping."/>
  </sheet>
</rules>
