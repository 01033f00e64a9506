<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="one-hour-retinues" module="custom" extends="custom" name="One-Hour Retinues"
       credit="Lion Rampant’s activation and rally with the hits of the “Grid based wargaming” blog’s One-Hour variant. How the two are joined is our reading.">
  <option id="turn-order" default="failure"/>

  <sheet id="types">
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="range" label="Range" kind="text" own="yes"/>
    <column id="melee" label="Melee" own="yes"/>
    <column id="shoot" label="Shoot" own="yes"/>
    <column id="to-march" label="To move" own="yes"/>
    <column id="to-attack" label="To attack" own="yes"/>
    <column id="to-shoot" label="To shoot" own="yes"/>
    <column id="courage" label="Courage" own="yes"/>
    <column id="base" label="Base" kind="text" own="yes"/>
    <row id="mounted" label="Mounted men-at-arms" badge="Mtd" also="knights" hits="17" move="16″" melee="2" to-march="7+" to-attack="5+" courage="3+" base="5×3 in" ruling="to-march to-attack courage"/>
    <row id="men-at-arms" label="Men-at-arms" badge="MAA" also="foot men-at-arms" hits="17" move="8″" melee="0" to-march="6+" to-attack="5+" courage="3+" base="5×2 in" gear="Armoured" ruling="to-march to-attack courage"/>
    <row id="yeomen" label="Yeomen" badge="Yeo" also="levy" hits="17" move="8″" melee="0" to-march="5+" to-attack="6+" courage="4+" base="5×2 in" ruling="to-march to-attack courage"/>
    <row id="bowmen" label="Bowmen" badge="Bow" also="archers" hits="17" move="8″" range="16″" melee="-2" shoot="0" to-march="6+" to-attack="7+" to-shoot="6+" courage="4+" base="5×2 in" ruling="to-march to-attack to-shoot courage"/>
  </sheet>

  <sheet id="upgrades">
    <row id="armoured" label="Armoured" help="It takes half the hits."/>
  </sheet>

  <sheet id="counters">
    <row id="hits" label="Hits" style="boxes" size="hits" fatal="yes"/>
    <row id="battered" label="Battered" style="flag"/>
  </sheet>

  <sheet id="steps">
    <row id="orders" label="Orders" prompt="Rally battered units. Then give each other unit one order, until one fails its throw."/>
  </sheet>

  <sheet id="calculators">
    <row id="shoot" label="Shoot" if="has Shoot and not Battered" acts="yes"/>
    <row id="melee" label="Melee" kind="melee" if="not Battered" acts="yes" goes-on="yes"/>
    <row id="move" label="Move" kind="move" if="not Battered" acts="yes"/>
    <row id="rally" label="Rally" kind="test" if="Battered" acts="yes" due="yes"/>
    <row id="courage" label="Courage test" kind="test" any-bound="yes"/>
    <row id="order" label="Order" kind="part"/>
  </sheet>

  <sheet id="stages">
    <row id="shoot-order" label="Order" calculator="shoot" does="activate" uses="order" sum="To shoot"/>
    <row id="shoot-score" label="Score" calculator="shoot" does="total" plus="Shoot" whole="yes"/>
    <row id="shoot-harm" label="Harm" calculator="shoot" does="mark" who="second" amount="Score" counter="hits"/>
    <row id="shoot-courage-test" label="Courage test" calculator="shoot" does="call" who="second" if="Score > 0" uses="courage" ruling="if"/>

    <row id="melee-order" label="Order" calculator="melee" does="activate" if="not engaged" uses="order" sum="To attack" ruling="if"/>
    <row id="melee-score" label="Score" calculator="melee" does="total" plus="Melee" whole="yes"/>
    <row id="melee-harm" label="Harm" calculator="melee" does="mark" who="second" amount="Score + 2 × their On a flank" counter="hits"/>
    <row id="melee-courage-test" label="Courage test" calculator="melee" does="call" who="second" if="Harm > 0" uses="courage" ruling="if"/>

    <row id="move-order" label="Order" calculator="move" does="activate" uses="order" sum="To move"/>

    <row id="rally-courage-test" label="Courage test" calculator="rally" does="call" uses="courage" sum="1"/>

    <row id="courage-courage-test" label="Courage test" calculator="courage" does="total" dice="2" plus="-(Hits / 4)" need="Courage" ruling="plus"/>
    <row id="courage-battered" label="Battered" calculator="courage" does="result" if="Courage test failed" says="is battered" counter="battered" retreat="4″" parts="yes" action="Move it back half a move."/>
    <row id="courage-rallies" label="Rallies" calculator="courage" does="result" otherwise="yes" if="given" says="rallies" good="yes" counter="battered" amount="-1"/>

    <row id="order" label="Order" calculator="order" does="total" dice="2" need="given"/>
    <row id="order-failure" label="Failure" calculator="order" does="end" if="Order failed" ends="order"/>
  </sheet>

  <sheet id="modifiers">
    <row id="in-cover" label="In cover" order="shoot" effect="halve" about="enemy" field="cover"/>
    <row id="terrain-held" label="Terrain held" order="melee" effect="halve" about="enemy" lasting="yes" field="cover"/>
    <row id="armour" label="Armour" order="shoot melee" effect="halve" always="yes" if="their Armoured"/>
    <row id="on-a-flank" label="On a flank" effect="none" lasting="yes" field="flanking"/>
  </sheet>

  <sheet id="procedure">
    <row id="orders" label="Orders" text="Each unit may move, shoot or attack once in a turn, if two dice reach its figure for that order. A failure ends its side’s bound."/>
    <row id="our-reading" label="Our reading" text="A unit that is already in a melee strikes with no throw for its order. Hits bring a Courage test, at 1 less for every 4 hits that the unit has, and a failure leaves it battered."/>
  </sheet>
</rules>
