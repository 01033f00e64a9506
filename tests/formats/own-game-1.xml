<?xml version="1.0" encoding="UTF-8"?>
<!-- A game made from custom.xml, as docs/custom-games.md describes. It keeps that table's columns. -->
<rules version="1" id="cove" module="custom" edition="2" name="Smugglers’ Cove" credit="A skirmish game written for Montjoy.">
  <sheet id="types" label="Unit types" open="yes" open-columns="yes"
         note="A type without a figure cannot attack or save with it.">
    <column id="hits" label="Hit boxes" min="0" max="200" help="How many boxes a unit of this type has"/>
    <column id="cost" label="Points" min="0" help="What it is worth to the enemy, if losses score by value"/>
    <column id="badge" label="Short name" kind="text" help="A few letters for the roster"/>
    <column id="also" label="Other names" kind="text" help="Names that army lists use for it, with commas between"/>
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="men" label="Men" own="yes"/>
    <column id="shots" label="Shots" own="yes"/>
    <column id="aim" label="Aim" own="yes"/>
    <column id="dodge" label="Dodge" own="yes"/>
    <column id="fight" label="Fight" own="yes"/>
    <column id="blast" label="Blast" own="yes"/>
    <column id="voice" label="Voice" own="yes"/>
    <column id="nerve" label="Nerve" own="yes"/>
    <row id="captain" label="Captain" hits="3" cost="3" badge="Cpt" move="6″" shots="2" aim="4" dodge="5" fight="3" voice="10" nerve="30"/>
    <row id="marksman" label="Marksman" hits="2" cost="2" badge="Mk" move="6″" shots="2" aim="3" dodge="6" fight="1" nerve="10"/>
    <row id="gang" label="Gang" cost="2" badge="Gang" move="5″" men="4" shots="1" aim="5" fight="2" nerve="0"/>
    <row id="swivel-gun" label="Swivel gun" hits="2" cost="2" badge="Gun" move="3″" fight="0" blast="-2" nerve="0"/>
  </sheet>

  <sheet id="counters" label="Counters" open="yes" note="What is marked on a unit as the game goes on."
         reserved="arrives colour cost dice force general holder id if leader letter lost-turn melee-attackers melee-bound melee-foe melee-order name note parent piece points routed status type vp xmlns">
    <column id="style" label="Shown as" kind="words" single="yes" required="yes" help="How the roster draws it">
      <choice id="boxes" label="Boxes to mark off"/>
      <choice id="caps" label="Caps that pile up"/>
      <choice id="stands" label="Stands to take away"/>
      <choice id="figure" label="A number"/>
      <choice id="flag" label="Yes or no"/>
    </column>
    <column id="size" label="How many, by type" kind="words" single="yes" columns-of="types"
            help="The figure of a unit’s type that gives its boxes, its stands or its most caps"/>
    <column id="most" label="How many otherwise" min="1" max="200" help="The number for a type that has no such figure"/>
    <column id="fatal" label="Loses the unit" kind="flag" help="The last box, cap or stand eliminates the unit"/>
    <column id="clears" label="Cleared" kind="words" single="yes" help="When it goes back to how it started; never, if empty">
      <choice id="bound" label="After its side’s bound"/>
      <choice id="turn" label="After each turn"/>
    </column>
    <row id="hits" label="Hits" style="boxes" size="hits" fatal="yes"/>
    <row id="men" label="Men" style="stands" size="men" fatal="yes"/>
    <row id="shock" label="Shock" style="caps" most="3" clears="bound"/>
  </sheet>

  <sheet id="steps" label="Steps" open="yes" note="A turn is a bound for each side, and a bound is these steps in order.">
    <column id="prompt" label="Prompt" kind="text" help="What the players are told to do"/>
    <row id="move" label="Move" prompt="Move each unit up to its Move, less 1″ for each cap of shock."/>
    <row id="fire" label="Fire" prompt="Each unit that is not in a brawl may fire at an enemy within 18″."/>
    <row id="brawl" label="Brawl" prompt="Pick each pair of units in contact."/>
    <row id="parley" label="Parley" prompt="A captain may call on one enemy within 6″ to give up."/>
  </sheet>

  <sheet id="calculators" label="Calculators" open="yes" note="The ways in which one unit attacks another."
         reserved="add add-command appoint award end next note part peek redo roll set undo">
    <column id="mechanism" label="Mechanism" kind="words" single="yes" required="yes" help="How the dice give a score">
      <choice id="opposed" label="Opposed throw"/>
      <choice id="pool" label="Pool against a target number"/>
      <choice id="die" label="Die of hits"/>
      <choice id="chart" label="Percentage chart"/>
    </column>
    <column id="kind" label="Kind" kind="words" single="yes"
            help="A melee is fought in either bound, and either unit can lose its opposed throw; fire, if empty">
      <choice id="fire" label="Fire"/>
      <choice id="melee" label="Melee"/>
    </column>
    <column id="step" label="Step" kind="words" single="yes" rows-of="steps" help="The step that it belongs to; any, if empty"/>
    <column id="sides" label="Sides of the die" min="2" max="100" help="If empty, 100 for a chart and 6 for the rest"/>
    <column id="attack" label="Attacker’s figure" kind="words" single="yes" columns-of="types"
            help="Added to the throw, or the dice in a pool; a type without it cannot attack"/>
    <column id="base" label="Plus" min="-999" max="999" help="Added to the attacker’s figure"/>
    <column id="defence" label="Defender’s figure" kind="words" single="yes" columns-of="types"
            help="Added to the defender’s opposed throw or to the score that a pool needs; taken from any other throw"/>
    <column id="per" label="Dice for each" kind="words" single="yes" rows-of="counters"
            help="A pool’s dice are multiplied by the stands, unmarked boxes or caps of this counter"/>
    <column id="needs" label="Score needed" min="1" max="100" help="The least that hits on each die of a pool"/>
    <column id="skill" label="Score needed, by type" kind="words" single="yes" columns-of="types"
            help="The attacker’s figure that gives that score, or adds to it"/>
    <column id="save" label="Save" kind="words" single="yes" columns-of="types"
            help="The defender’s figure that cancels a pool’s hit when a die reaches it"/>
    <column id="counter" label="Hits go on" kind="words" rows-of="counters"
            help="The first of these that the unit has takes the hits, or the margin of an opposed throw"/>
    <column id="reply" label="Defender strikes too" kind="flag" help="Both units attack at the same moment"/>
    <column id="once" label="Once a bound" kind="flag" help="A unit attacks in this way only once in a bound"/>
    <column id="any-bound" label="In either bound" kind="flag" help="A unit may fire in the enemy’s bound"/>
    <column id="goes-on" label="Goes on" kind="flag" help="The fight is listed, to be fought again"/>
    <column id="help" label="Reminder" kind="text" help="A line of help for the players"/>
    <row id="shoot" label="Shoot" mechanism="pool" step="fire" attack="shots" per="men" skill="aim" save="dodge" counter="hits men" once="yes"/>
    <row id="grapeshot" label="Grapeshot" mechanism="die" step="fire" attack="blast" counter="hits men" once="yes"/>
    <row id="brawl" label="Brawl" mechanism="opposed" kind="melee" step="brawl" attack="fight" goes-on="yes"/>
    <row id="parley" label="Parley" mechanism="chart" step="parley" attack="voice" defence="nerve" once="yes"/>
  </sheet>

  <sheet id="modifiers" label="Modifiers" open="yes" note="A plus helps the unit that throws.">
    <column id="order" label="Applies to" kind="words" rows-of="calculators" required="yes" help="The calculators that use it"/>
    <column id="value" label="Figure" min="-99" max="99" help="A plus helps the unit that throws"/>
    <column id="effect" label="Effect" kind="words" single="yes" help="What it changes; the throw, if empty">
      <choice id="add" label="Adds to the throw"/>
      <choice id="dice" label="Adds dice to a pool"/>
      <choice id="save" label="Adds to saves"/>
      <choice id="halve" label="Halves"/>
      <choice id="double" label="Doubles"/>
    </column>
    <column id="about" label="Said of" kind="words" single="yes" help="Whom it describes; the unit that throws, if empty">
      <choice id="thrower" label="The unit that throws"/>
      <choice id="enemy" label="Its enemy"/>
    </column>
    <column id="only" label="Only for" kind="words" single="yes" help="Whose throw it changes; either’s, if empty">
      <choice id="attacker" label="The attacker"/>
      <choice id="defender" label="The defender"/>
    </column>
    <column id="types" label="Only for these types" kind="words" rows-of="types" help="The types whose throw it changes; all, if empty"/>
    <column id="against" label="Only against" kind="words" rows-of="types" help="The enemies that it counts against; all, if empty"/>
    <column id="always" label="Always" kind="flag" help="It applies without being asked"/>
    <column id="counter" label="For each" kind="words" single="yes" rows-of="counters"
            help="It applies without being asked, once for each point of this counter"/>
    <column id="most" label="Most times" min="1" max="99" help="How often it can count; above 1, the calculator asks for a number"/>
    <column id="lasting" label="Lasts" kind="flag" help="It is remembered while a fight goes on"/>
    <row id="over-9-inches" label="Over 9 inches" order="shoot grapeshot" value="-1"/>
    <row id="stood-still" label="Stood still" order="shoot" value="1" effect="dice" types="marksman"/>
    <row id="in-cover" label="In cover" order="shoot grapeshot" effect="halve" about="enemy"/>
    <row id="lying-low" label="Lying low" order="shoot" value="1" effect="save"/>
    <row id="shaken" label="Shaken" order="shoot grapeshot brawl" value="-1" counter="shock"/>
    <row id="charging" label="Charging" order="brawl" value="1" only="attacker"/>
    <row id="friends-helping" label="Friends helping" order="brawl" value="1" most="2" lasting="yes"/>
    <row id="enemy-shaken" label="Enemy shaken" order="parley" value="15" about="enemy" counter="shock"/>
  </sheet>

  <sheet id="results" label="Results" open="yes"
         note="The highest line that a score reaches applies. Rows with the same score apply together.">
    <column id="order" label="Applies to" kind="words" rows-of="calculators" required="yes" help="The calculators that use it"/>
    <column id="from" label="From score" min="-999" max="999" help="The least hits, margin or chart total; 1, if empty"/>
    <column id="doubled" label="When doubled" kind="flag" help="Only when the winner of an opposed throw has twice the loser’s total"/>
    <column id="types" label="Only against" kind="words" rows-of="types" help="The types that it applies to when they are struck; all, if empty"/>
    <column id="who" label="Befalls" kind="words" single="yes" help="The unit struck, if empty">
      <choice id="victim" label="The unit struck"/>
      <choice id="striker" label="The unit that struck"/>
    </column>
    <column id="counter" label="Counter" kind="words" rows-of="counters" help="The first of these that the unit has is marked"/>
    <column id="amount" label="Amount" min="-99" max="99" help="Boxes marked, caps added or stands lost; 1, if empty; a minus restores"/>
    <column id="fate" label="Fate" kind="words" single="yes" help="What becomes of the unit">
      <choice id="routing" label="Routing"/>
      <choice id="fled" label="Fled"/>
      <choice id="captured" label="Captured"/>
      <choice id="eliminated" label="Eliminated"/>
    </column>
    <column id="parts" label="Ends the fight" kind="flag" help="The unit is no longer in a fight that goes on"/>
    <column id="action" label="On the table" kind="text" help="What the players are told to do"/>
    <row id="rattled" label="Rattled" order="shoot grapeshot" from="1" counter="shock"/>
    <row id="driven-back" label="Driven back" order="brawl" from="1" counter="shock" parts="yes" action="Move it 2″ away."/>
    <row id="cut-down" label="Cut down" order="brawl" from="3" counter="hits men"/>
    <row id="overpowered" label="Overpowered" order="brawl" from="4" doubled="yes" fate="captured"/>
    <row id="wavers" label="Wavers" order="parley" from="61" counter="shock"/>
    <row id="runs" label="Runs" order="parley" from="86" fate="fled"/>
    <row id="gives-up" label="Gives up" order="parley" from="101" fate="captured"/>
  </sheet>

  <sheet id="figures" label="Victory" note="A side that breaks loses. Otherwise the side with more points wins.">
    <column id="value" label="Figure" min="0" required="yes" help="0 turns a line off"/>
    <row id="unit-points" label="Points for each enemy unit lost" value="0"/>
    <row id="cost-points" label="Points for each point of its value" value="1"/>
    <row id="objective-points" label="Points for each point of an objective held" value="1"/>
    <row id="win-at" label="Points that end the game" value="0"/>
    <row id="margin" label="Lead needed to win" value="2"/>
    <row id="break-at" label="Percentage of units lost that breaks a side" value="60"/>
  </sheet>

  <sheet id="procedure" label="How to play" open="yes" since="2"
         note="Printed on the reference sheet; it changes no rule. A figure’s id in braces prints that figure.">
    <column id="text" label="Text" kind="text"/>
    <column id="if" label="Only with" kind="text" help="Options that must all be in force, such as “dry” or “distance=6”"/>
    <column id="unless" label="Not with" kind="text" help="Options that leave the row out"/>
    <row id="opposed" label="Opposed throw" if="calculators.mechanism=opposed" since="2"
         text="Each unit adds a die to its figure and its modifiers. The winner’s margin is the score."/>
    <row id="pool" label="Pool" if="calculators.mechanism=pool" since="2"
         text="Throw as many dice as the attacker’s figure. Each hits on the score needed, which the defender’s figure raises and a plus modifier lowers. If the defender has a save, it throws for each hit. The hits left are the score."/>
    <row id="die" label="Die of hits" if="calculators.mechanism=die" since="2"
         text="The score is one die, plus the attacker’s figure and modifiers, less the defender’s figure."/>
    <row id="chart" label="Percentage chart" if="calculators.mechanism=chart" since="2"
         text="The score is a d100, plus the attacker’s figure and modifiers, less the defender’s figure."/>
    <row id="results" label="The score" if="calculators.mechanism" since="2"
         text="Mark any hits on the calculator’s counter, then look the score up in the results. Halves round up."/>
  </sheet>
</rules>
