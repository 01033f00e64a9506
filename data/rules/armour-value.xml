<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" id="armour-value" module="armour-value" edition="3" name="Armour value"
       credit="After Wally Simon’s medieval rules, PW Review, December 1995.">
  <option id="target" label="Points to win" default="120" min="1" max="9999" help="The author’s first game, to 60, proved too short"/>
  <option id="melee-winner" label="A melee is won by" default="stands">
    <choice id="stands" label="More stands left"/>
    <choice id="armour" label="More armour left"/>
  </option>

  <sheet id="types" label="Troop types" open="yes">
    <column id="armour" label="Armour a stand" min="0" max="99"/>
    <column id="stands" label="Stands" min="1" max="99"/>
    <column id="weapon" label="Usual weapon" kind="words" rows-of="weapons" single="yes"/>
    <column id="mounted" label="Mounted" kind="flag"/>
    <column id="badge" label="Short name" kind="text"/>
    <column id="also" label="Other names" kind="text"/>
    <row id="foot" label="Unarmoured foot" armour="4" stands="3" badge="Ft" also="levy, peasants, infantry"/>
    <row id="archers" label="Archers" armour="4" stands="3" weapon="bow" badge="Ar" also="bows, bowmen"/>
    <row id="trained-archers" label="Trained archers" armour="6" stands="3" weapon="bow" badge="TAr" also="trained bowmen"/>
    <row id="men-at-arms" label="Men-at-arms" armour="8" stands="3" badge="MAA" also="sergeants, billmen"/>
    <row id="foot-knights" label="Foot knights" armour="12" stands="3" badge="FKn" also="dismounted knights"/>
    <row id="mounted-knights" label="Mounted knights" armour="14" stands="3" mounted="yes" badge="MKn" also="knights, Kn"/>
  </sheet>

  <sheet id="weapons" label="Weapons" open="yes" note="No ranges are published.">
    <column id="impact" label="Impact" min="0" max="99"/>
    <row id="bow" label="Bow" impact="16"/>
    <row id="longbow" label="Longbow" impact="18"/>
    <row id="crossbow" label="Crossbow" impact="20"/>
  </sheet>

  <sheet id="chart" label="The chart" open="yes" note="Throw a d100 and add the bonus. A total below every row has no effect.">
    <column id="from" label="From a total of"/>
    <column id="hits" label="Hits" min="0" max="99"/>
    <column id="stands" label="Stands lost" min="0" max="99"/>
    <row id="hits" label="Hits" from="51" hits="2" ruling="from"/>
    <row id="stand" label="Stand and hits" from="101" hits="3" stands="1"/>
  </sheet>

  <sheet id="figures" label="Modifiers and moves">
    <column id="value" label="Figure" min="-999" max="999"/>
    <row id="boxes" label="Hit boxes a unit" value="10"/>
    <row id="hand" label="Cards in a hand" value="4"/>
    <row id="foot-move" label="Inches an action, on foot" value="3"/>
    <row id="mounted-move" label="Inches an action, mounted" value="5"/>
    <row id="stop-short" label="Inches short of the enemy, without melee" value="2"/>
    <row id="range" label="Inches that a bow reaches, on the field" value="15" ruling="value" since="3"/>
    <row id="fall-back" label="Inches that a loser falls back, on the field" value="5" ruling="value" since="3"/>
    <row id="support" label="Chance of support" value="70"/>
    <row id="support-inch" label="Each inch from the fight" value="-1"/>
    <row id="commander-inch" label="Each inch of the commander’s distance" value="-1"/>
    <row id="melee-divisor" label="Melee strength is divided by" value="2"/>
    <row id="melee-throws" label="Throws a side in melee" value="2"/>
  </sheet>

  <sheet id="deck" label="The deck" open="yes" note="Shuffled every turn. The higher number goes first.">
    <column id="count" label="Copies" min="0" max="99"/>
    <column id="number" label="Number" min="1" max="999"/>
    <column id="actions" label="Actions" min="0" max="99"/>
    <column id="melee" label="Allows melee" kind="flag"/>
    <column id="text" label="Text" kind="text"/>
    <row id="1" label="Card 1" count="1" number="1" actions="4" melee="no" ruling="actions melee" text="4 actions. Units stop short of the enemy."/>
    <row id="2" label="Card 2" count="1" number="2" actions="4" melee="yes" ruling="actions melee" text="4 actions. Units may close to melee."/>
    <row id="3" label="Card 3" count="1" number="3" actions="4" melee="no" ruling="actions melee" text="4 actions. Units stop short of the enemy."/>
    <row id="4" label="Card 4" count="1" number="4" actions="4" melee="yes" ruling="actions melee" text="4 actions. Units may close to melee."/>
    <row id="5" label="Card 5" count="1" number="5" actions="3" melee="no" ruling="actions melee" text="3 actions. Units stop short of the enemy."/>
    <row id="6" label="Card 6" count="1" number="6" actions="3" melee="yes" ruling="actions melee" text="3 actions. Units may close to melee."/>
    <row id="7" label="Card 7" count="1" number="7" actions="3" melee="no" ruling="actions melee" text="3 actions. Units stop short of the enemy."/>
    <row id="8" label="Card 8" count="1" number="8" actions="3" melee="yes" ruling="actions melee" text="3 actions. Units may close to melee."/>
    <row id="9" label="Card 9" count="1" number="9" actions="2" melee="no" ruling="actions melee" text="2 actions. Units stop short of the enemy."/>
    <row id="10" label="Card 10" count="1" number="10" actions="2" melee="yes" ruling="actions melee" text="2 actions. Units may close to melee."/>
    <row id="11" label="Card 11" count="1" number="11" actions="2" melee="no" ruling="actions melee" text="2 actions. Units stop short of the enemy."/>
    <row id="12" label="Card 12" count="1" number="12" actions="2" melee="yes" ruling="actions melee" text="2 actions. Units may close to melee."/>
  </sheet>

  <sheet id="modifiers" label="House modifiers" open="yes">
    <column id="order" label="Applies to" kind="words">
      <choice id="fire" label="Fire"/>
      <choice id="melee" label="Melee"/>
      <choice id="support" label="Support"/>
    </column>
    <column id="value" label="Figure" min="-99" max="99"/>
    <column id="types" label="Only for these types" kind="words"/>
  </sheet>

  <sheet id="procedure" label="How to play" open="yes" since="2"
         note="Printed on the reference sheet; it changes no rule. A figure’s id in braces prints that figure.">
    <column id="text" label="Text" kind="text"/>
    <column id="if" label="Only with" kind="text" help="Options that must all be in force, such as “dry” or “distance=6”"/>
    <column id="unless" label="Not with" kind="text" help="Options that leave the row out"/>
    <row id="turn" label="A turn" since="2"
         text="Shuffle, and deal {hand} cards to each side. Each plays one face down. The higher number has its whole go first, then the other."/>
    <row id="move" label="A go" since="2"
         text="The card gives each unit its actions. An action is {foot-move}″ on foot or {mounted-move}″ mounted. Unless the card allows melee, stop {stop-short}″ short of the enemy."/>
    <row id="fire" label="Fire" since="2"
         text="A unit fires once in its go. Take the target’s armour from the weapon’s impact, and multiply by the firer’s stands. Throw once on the chart with that bonus."/>
    <row id="support" label="Support" since="2"
         text="On contact, each side may throw a d100 for one more unit. It joins on {support} or less, a figure that takes {+support-inch} for each inch of its distance from the fight and {+commander-inch} for each inch of the commander’s."/>
    <row id="melee" label="Melee" since="2"
         text="Each side adds up the armour of all its stands in the fight, and divides by {melee-divisor}, rounding up. It makes {melee-throws} throws on the chart with that bonus. All losses fall on the lead units, after both sides have thrown."/>
    <row id="by-stands" label="Melee" if="melee-winner=stands" since="2"
         text="The side with more stands left in the fight wins."/>
    <row id="by-armour" label="Melee" if="melee-winner=armour" since="2"
         text="The side with more armour left in the fight wins."/>
    <row id="loser" label="Melee" since="2"
         text="A tie goes to the side that inflicted more hits. The loser falls back; after a draw the units stay in contact."/>
    <row id="losses" label="Losses" since="2"
         text="A unit is eliminated when its {boxes} hit boxes are full or its last stand goes."/>
    <row id="victory" label="Victory" since="2"
         text="Score the armour of every enemy stand removed. The first side to reach {target} wins; if both do at once, the higher."/>
  </sheet>
</rules>
