<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="custom" module="custom" edition="5" name="Any other game">
  <option id="turn-order" label="Turn order" default="sides" since="4" help="Who acts next">
    <choice id="sides" label="Whole sides in turn"/>
    <choice id="failure" label="Each side until an activation fails"/>
    <choice id="units" label="One unit a side in turn"/>
    <choice id="bag" label="A die for each unit, from a bag"/>
    <choice id="cards" label="A card for each command"/>
  </option>
  <option id="end-cards" label="Dice or cards that end the turn" default="0" min="0" max="9" since="4" help="How many of them are in the bag or the deck"/>
  <option id="points-limit" label="Points for each army" default="0" min="0" max="9999" since="4" help="0 is no limit"/>

  <sheet id="types" label="Unit types" open="yes" open-columns="yes"
         note="A row for each kind of unit. Add a column for each figure that your game gives them.">
    <column id="hits" label="Hit boxes" min="0" max="200" help="How many boxes a unit of this type has"/>
    <column id="cost" label="Points" min="0" help="What it is worth to the enemy, if losses score by value"/>
    <column id="badge" label="Short name" kind="text" help="A few letters for the roster"/>
    <column id="also" label="Other names" kind="text" help="Names that army lists use for it, with commas between"/>
    <column id="gear" label="Weapons and tags" kind="text" reads="gear" help="What every unit of the type has, such as “10 × Rifle; Fearless”"/>
    <row id="unit" label="Unit" hits="6" badge="Unit"/>
  </sheet>

  <sheet id="weapons" label="Weapons" open="yes" open-columns="yes"
         note="A weapon with a range shoots, and one without fights. Add a column for each of their figures.">
    <column id="range" label="Range" kind="text" reads="length" help="Such as 24″; empty for a melee weapon"/>
    <column id="cost" label="Points" min="0" help="What each adds to the points of a unit that has it as its own"/>
  </sheet>

  <sheet id="upgrades" label="Tags and upgrades" open="yes" note="A sum can ask whether a unit has one.">
    <column id="gives" label="Gives" kind="text" reads="gear" help="Changes to figures, and weapons, such as “Armour +1; Javelins”"/>
    <column id="cost" label="Points" help="What it adds to the points of a unit that has it as its own"/>
    <column id="help" label="Reminder" kind="text" help="A line of help for the players"/>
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
    <column id="most" label="How many otherwise" min="1" max="200" help="The number for a type that has no such figure. For caps or a number, the most"/>
    <column id="start" label="Starts at" min="0" max="200" since="5" help="For caps or a number; 0, if empty. A stage takes some away with “restore”"/>
    <column id="fatal" label="Loses the unit" kind="flag" help="The last box, cap or stand eliminates the unit"/>
    <column id="clears" label="Cleared" kind="words" single="yes" help="When it goes back to how it started; never, if empty">
      <choice id="bound" label="After its side’s bound"/>
      <choice id="turn" label="After each turn"/>
    </column>
    <column id="kept-on" label="Kept on" kind="words" single="yes" help="What has it; each unit, if empty">
      <choice id="unit" label="Each unit"/>
      <choice id="command" label="Each command"/>
      <choice id="side" label="Each side"/>
    </column>
    <column id="listed" label="In the army list" kind="flag" help="It is set before the game, as a commander’s rating is"/>
    <row id="hits" label="Hits" style="boxes" size="hits" fatal="yes"/>
  </sheet>

  <sheet id="states" label="States" open="yes" note="A state follows from a unit’s counters. It shows on the roster, and a sum can ask for it.">
    <column id="when" label="When" kind="text" reads="sum" required="yes" help="Such as “Casualties &gt;= Stamina”"/>
  </sheet>

  <sheet id="dice" label="Dice and decks" open="yes" note="Any that are not plainly numbered from 1.">
    <column id="faces" label="Faces" kind="text" reads="faces" required="yes" help="Numbers or symbols, such as “2, 3, 3, 4, 4, 5”, “1-10” or “sword, sword, flag”"/>
    <column id="copies" label="Cards of each" min="1" max="99" help="Makes it a deck, which each side draws from without putting back"/>
    <column id="clears" label="Shuffled" kind="words" single="yes" help="When a deck is made whole; only when it runs out, if empty">
      <choice id="bound" label="After its side’s bound"/>
      <choice id="turn" label="After each turn"/>
    </column>
  </sheet>

  <sheet id="lookups" label="Look-up tables" open="yes" note="A sum reads one by its name, as in “Fire table(Points, Die)”.">
    <column id="grid" label="Table" kind="text" reads="grid" required="yes" help="Lines end in “;” and cells in “|”, as in “1-3 | 0; 4-5 | 1; 6+ | 2”"/>
  </sheet>

  <sheet id="steps" label="Steps" open="yes" note="A turn is a bound for each side, and a bound is these steps in order.">
    <column id="prompt" label="Prompt" kind="text" help="What the players are told to do"/>
    <row id="play" label="Play" prompt="Play the bound on the table, and mark any losses on the roster."/>
  </sheet>

  <sheet id="calculators" label="Calculators" open="yes" note="Each is an order, and is worked out by its stages."
         reserved="add add-command appoint award end next note part peek redo roll set undo">
    <column id="kind" label="Kind" kind="words" single="yes" help="Whom it is for; fire, if empty">
      <choice id="fire" label="Fire"/>
      <choice id="melee" label="Melee"/>
      <choice id="test" label="One unit"/>
      <choice id="move" label="A move"/>
      <choice id="reserve" label="A unit off the table"/>
      <choice id="command" label="A command"/>
      <choice id="side" label="A side"/>
      <choice id="part" label="Part of other calculators"/>
    </column>
    <column id="step" label="Step" kind="words" single="yes" rows-of="steps" help="The step that it belongs to; any, if empty"/>
    <column id="if" label="Only if" kind="text" reads="sum" help="What must hold for a unit to use it, such as “has Shoot and not Battered”"/>
    <column id="weapon" label="With a weapon" kind="flag" help="The unit uses one of its weapons, whose figures its sums can name"/>
    <column id="several" label="Several units" kind="flag" help="Others may join in on either side, or move on one test"/>
    <column id="acts" label="Uses the unit’s go" kind="flag" help="A unit gives only one such order in a turn"/>
    <column id="once" label="Once a bound" kind="flag" help="A unit uses it only once in a bound"/>
    <column id="any-bound" label="In either bound" kind="flag" help="A unit may use it in the enemy’s bound"/>
    <column id="goes-on" label="Goes on" kind="flag" help="The fight is listed, to be fought again"/>
    <column id="due" label="Proposed" kind="flag" help="The status offers it for each unit that may use it"/>
    <column id="help" label="Reminder" kind="text" help="A line of help for the players"/>
  </sheet>

  <sheet id="stages" label="Stages" open="yes" note="A calculator goes through its stages in order. Later sums know each by its name.">
    <column id="calculator" label="Calculator" kind="words" single="yes" rows-of="calculators" required="yes" help="The calculator that it belongs to"/>
    <column id="does" label="Does" kind="words" single="yes" required="yes" help="The kind of stage">
      <choice id="pool" label="Throw a pool"/>
      <choice id="save" label="Throw saves"/>
      <choice id="reroll" label="Re-roll some dice"/>
      <choice id="total" label="Throw a total"/>
      <choice id="work" label="Work something out"/>
      <choice id="mark" label="Mark a counter"/>
      <choice id="result" label="Give a result"/>
      <choice id="read" label="Read the results"/>
      <choice id="tell" label="Tell the table"/>
      <choice id="call" label="Use a calculator"/>
      <choice id="activate" label="Activate"/>
      <choice id="again" label="Throw again"/>
      <choice id="end" label="Stop"/>
    </column>
    <column id="who" label="Who" kind="words" single="yes" help="Who does it, and so whose figures its sums name; this unit, if empty">
      <choice id="first" label="this unit"/>
      <choice id="second" label="the enemy"/>
      <choice id="both" label="both"/>
      <choice id="friends" label="each unit on this side"/>
      <choice id="enemies" label="each enemy"/>
      <choice id="all" label="every unit"/>
    </column>
    <column id="otherwise" label="Otherwise" kind="flag" help="Only if the stage above, and any that it follows so, did not apply"/>
    <column id="if" label="If" kind="text" reads="sum" help="What must hold; always, if empty"/>
    <column id="dice" label="Dice" kind="text" reads="sum" help="How many are thrown"/>
    <column id="per" label="Dice for each" kind="words" single="yes" rows-of="counters" help="The dice are multiplied by the stands, unmarked boxes or caps of this counter"/>
    <column id="die" label="Die" kind="text" reads="die" help="Such as d10, or one of your dice and decks; d6, if empty"/>
    <column id="plus" label="Plus" kind="text" reads="sum" help="What is added to the dice"/>
    <column id="need" label="Needs" kind="text" reads="sum" help="The score that succeeds"/>
    <column id="under" label="Or less" kind="flag" help="Low scores succeed"/>
    <column id="naturals" label="Whatever is needed" kind="words" help="Faces that no modifier changes">
      <choice id="worst" label="the worst face fails"/>
      <choice id="best" label="the best face succeeds"/>
    </column>
    <column id="whole" label="Scores hits" kind="flag" help="The total is a number of hits, so halving and doubling take in the dice"/>
    <column id="which" label="Which dice" kind="words" single="yes" help="The dice that are thrown once more">
      <choice id="failures" label="the failures"/>
      <choice id="ones" label="the 1s"/>
      <choice id="successes" label="the successes"/>
    </column>
    <column id="stage" label="Stage" kind="words" single="yes" rows-of="stages" help="An earlier stage of this calculator"/>
    <column id="times" label="Most times" min="1" max="10" help="How often it may go back; once, if empty"/>
    <column id="sum" label="Sum" kind="text" reads="sum" help="A figure that is worked out"/>
    <column id="doubled" label="Doubled when" kind="text" reads="sum" help="When the results that are marked “When doubled” count"/>
    <column id="counter" label="Counter" kind="words" rows-of="counters" help="The first of these that the unit has is marked"/>
    <column id="amount" label="Amount" kind="text" reads="sum" help="Boxes marked, caps added or stands lost; 1, if empty; a minus restores"/>
    <column id="how" label="How" kind="words" single="yes" help="What is done with the amount; marked, if empty">
      <choice id="mark" label="mark"/>
      <choice id="restore" label="restore"/>
      <choice id="set" label="set"/>
    </column>
    <column id="quiet" label="Unannounced" kind="flag" help="It is book-keeping, and no part of the result"/>
    <column id="fate" label="Fate" kind="words" single="yes" help="What becomes of the unit">
      <choice id="routing" label="Routing"/>
      <choice id="fled" label="Fled"/>
      <choice id="captured" label="Captured"/>
      <choice id="eliminated" label="Eliminated"/>
      <choice id="active" label="In play"/>
    </column>
    <column id="parts" label="Ends the fight" kind="flag" help="The unit is no longer in a fight that goes on"/>
    <column id="action" label="On the table" kind="text" help="What the players are told to do; a sum in braces prints its figure"/>
    <column id="says" label="Told as" kind="text" help="Words to follow the unit’s id, such as “is battered”; its name, if empty"/>
    <column id="good" label="Good news" kind="flag" help="It is shown as a success, and not as harm"/>
    <column id="retreat" label="Falls back" kind="text" reads="length" help="How far it goes from the enemy on the field, such as 3″"/>
    <column id="uses" label="Uses" kind="words" single="yes" rows-of="calculators" help="The calculator whose stages are gone through"/>
    <column id="each" label="For each weapon" kind="flag" help="Once for each of the unit’s weapons that suits the fight"/>
    <column id="ends" label="Ends" kind="words" single="yes" help="What stops here; this calculator, if empty">
      <choice id="calculator" label="this calculator"/>
      <choice id="order" label="the whole order"/>
      <choice id="bound" label="the side’s bound"/>
    </column>
  </sheet>

  <sheet id="modifiers" label="Modifiers" open="yes" note="Each is offered in its calculators, and named in the working.">
    <column id="order" label="Applies to" kind="words" rows-of="calculators" help="The calculators that use it"/>
    <column id="value" label="Figure" min="-99" max="99" help="A plus helps the unit that throws"/>
    <column id="effect" label="Effect" kind="words" single="yes" help="What it changes; the throw, if empty">
      <choice id="add" label="Adds to the throw"/>
      <choice id="dice" label="Adds dice to a pool"/>
      <choice id="save" label="Adds to saves"/>
      <choice id="halve" label="Halves"/>
      <choice id="double" label="Doubles"/>
      <choice id="none" label="Only answers sums"/>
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
    <column id="stages" label="At stages" kind="words" rows-of="stages" help="The stages that it changes; each unit’s first throw, if empty"/>
    <column id="if" label="Only if" kind="text" reads="sum" help="It counts, or is asked, only when this holds"/>
    <column id="field" label="On the field" kind="words" single="yes" help="When the field proposes it for a unit">
      <choice id="over" label="The enemy is further than the distance"/>
      <choice id="within" label="The enemy is within the distance"/>
      <choice id="long" label="The enemy is beyond half range"/>
      <choice id="flanking" label="It is on the enemy’s flank or rear"/>
      <choice id="flanked" label="The enemy is on its flank or rear"/>
      <choice id="rear" label="The enemy is behind it"/>
      <choice id="cover" label="It is in a wood or a town"/>
      <choice id="uphill" label="It is on a hill, and the enemy is not"/>
      <choice id="leader" label="A general is within the distance"/>
      <choice id="friends" label="Friends are within the distance"/>
      <choice id="moved" label="It has moved in this bound"/>
    </column>
    <column id="distance" label="Distance" kind="text" reads="length" help="For the field, such as 12″"/>
  </sheet>

  <sheet id="results" label="Results" open="yes"
         note="The highest line that a score reaches applies. Rows with the same score apply together.">
    <column id="order" label="Applies to" kind="words" rows-of="calculators" required="yes" help="The calculators that use it"/>
    <column id="from" label="From score" min="-999" max="999" help="The least score; 1, if empty"/>
    <column id="doubled" label="When doubled" kind="flag" help="Only when the stage that reads it counts the score as doubled"/>
    <column id="types" label="Only against" kind="words" rows-of="types" help="The types that it applies to when they are struck; all, if empty"/>
    <column id="who" label="Befalls" kind="words" single="yes" help="The unit struck, if empty">
      <choice id="victim" label="The unit struck"/>
      <choice id="striker" label="The unit that struck"/>
    </column>
    <column id="counter" label="Counter" kind="words" rows-of="counters" help="The first of these that the unit has is marked"/>
    <column id="amount" label="Amount" kind="text" reads="sum" help="Boxes marked, caps added or stands lost; 1, if empty; a minus restores"/>
    <column id="fate" label="Fate" kind="words" single="yes" help="What becomes of the unit">
      <choice id="routing" label="Routing"/>
      <choice id="fled" label="Fled"/>
      <choice id="captured" label="Captured"/>
      <choice id="eliminated" label="Eliminated"/>
      <choice id="active" label="In play"/>
    </column>
    <column id="parts" label="Ends the fight" kind="flag" help="The unit is no longer in a fight that goes on"/>
    <column id="action" label="On the table" kind="text" help="What the players are told to do"/>
    <column id="says" label="Told as" kind="text" help="Words to follow the unit’s id, such as “is battered”; its name, if empty"/>
    <column id="good" label="Good news" kind="flag" help="It is shown as a success, and not as harm"/>
    <column id="retreat" label="Falls back" kind="text" reads="length" help="How far it goes from the enemy on the field, such as 3″"/>
    <column id="stages" label="At stages" kind="words" rows-of="stages" help="The stages that read it; all in those calculators, if empty"/>
    <column id="if" label="Only if" kind="text" reads="sum" help="What must hold for the unit struck"/>
  </sheet>

  <sheet id="breaking" label="Breaking" note="Sums such as “command(lost) × 2 &gt; command(1)” count over the units.">
    <column id="when" label="When" kind="text" reads="sum" help="Never, if empty"/>
    <column id="fate" label="Fate" kind="words" single="yes" help="What becomes of its units; they stay, if empty">
      <choice id="routing" label="Routing"/>
      <choice id="fled" label="Fled"/>
    </column>
    <row id="command" label="A command breaks"/>
    <row id="side" label="A side breaks"/>
  </sheet>

  <sheet id="figures" label="Victory" note="A side that breaks loses. Otherwise the side with more points wins.">
    <column id="value" label="Figure" min="0" required="yes" help="0 turns a line off"/>
    <row id="unit-points" label="Points for each enemy unit lost" value="1"/>
    <row id="cost-points" label="Points for each point of its value" value="0"/>
    <row id="objective-points" label="Points for each point of an objective held" value="1"/>
    <row id="win-at" label="Points that end the game" value="0"/>
    <row id="margin" label="Lead needed to win" value="1"/>
    <row id="break-at" label="Percentage of units lost that breaks a side" value="100"/>
  </sheet>

  <sheet id="procedure" label="How to play" open="yes" since="2"
         note="Printed on the reference sheet; it changes no rule. A figure’s id in braces prints that figure.">
    <column id="text" label="Text" kind="text"/>
    <column id="if" label="Only with" kind="text" help="Options that must all be in force, such as “dry” or “distance=6”"/>
    <column id="unless" label="Not with" kind="text" help="Options that leave the row out"/>
  </sheet>
</rules>
