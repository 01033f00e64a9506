<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="retinue" module="custom" extends="custom" name="Retinue"
       credit="A starter game in the manner of Daniel Mersey’s Lion Rampant. Its words and figures are ours: type in those of your own book.">
  <option id="turn-order" default="failure"/>
  <option id="points-limit" default="24"/>

  <sheet id="types">
    <column id="figures" label="Models" own="yes"/>
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="to-march" label="To move" own="yes"/>
    <column id="to-attack" label="To attack" own="yes"/>
    <column id="to-shoot" label="To shoot" own="yes"/>
    <column id="attack" label="Attack" own="yes"/>
    <column id="defence" label="Defence" own="yes"/>
    <column id="shoot" label="Shoot" own="yes"/>
    <column id="range" label="Range" kind="text" own="yes"/>
    <column id="armour" label="Armour" own="yes"/>
    <column id="courage" label="Courage" own="yes"/>
    <column id="base" label="Base" kind="text" own="yes"/>
    <row id="knights" label="Knights" badge="Kn" also="mounted men-at-arms" cost="6" figures="6" move="10″" to-march="7+" to-attack="5+" attack="3+" defence="5+" armour="4" courage="3+" base="4×3 in"/>
    <row id="riders" label="Riders" badge="Rd" also="mounted serjeants, hobilars" cost="4" figures="6" move="12″" to-march="5+" to-attack="5+" attack="4+" defence="5+" armour="3" courage="4+" base="4×3 in"/>
    <row id="serjeants" label="Serjeants" badge="Sj" also="foot serjeants, sergeants, spearmen" cost="4" figures="12" move="6″" to-march="5+" to-attack="6+" attack="5+" defence="4+" armour="3" courage="4+" base="4×3 in"/>
    <row id="archers" label="Archers" badge="Ar" also="bowmen" cost="4" figures="12" move="6″" to-march="6+" to-attack="7+" to-shoot="6+" attack="6+" defence="5+" shoot="5+" range="18″" armour="2" courage="4+" base="4×3 in"/>
    <row id="crossbowmen" label="Crossbowmen" badge="Cb" also="crossbows" cost="4" figures="12" move="6″" to-march="6+" to-attack="7+" to-shoot="7+" attack="6+" defence="5+" shoot="4+" range="18″" armour="2" courage="4+" base="4×3 in"/>
    <row id="foragers" label="Foragers" badge="Fg" also="skirmishers" cost="2" figures="6" move="8″" to-march="5+" to-attack="7+" to-shoot="7+" attack="6+" defence="6+" shoot="5+" range="12″" armour="1" courage="5+" base="4×3 in"/>
    <row id="peasants" label="Peasants" badge="Pe" also="levy" cost="1" figures="12" move="6″" to-march="7+" to-attack="8+" attack="6+" defence="6+" armour="1" courage="5+" base="4×3 in"/>
  </sheet>

  <sheet id="upgrades">
    <row id="veterans" label="Veterans" gives="Courage -1; Attack -1" cost="2"/>
    <row id="pavises" label="Pavises" gives="Armour +1; Move -2" cost="2"/>
  </sheet>

  <sheet id="counters">
    <row id="losses" label="Losses" style="boxes" size="figures" fatal="yes"/>
    <row id="battered" label="Battered" style="flag"/>
  </sheet>

  <sheet id="states">
    <row id="half-strength" label="Half strength" when="Losses × 2 >= Losses in all"/>
  </sheet>

  <sheet id="steps">
    <row id="orders" label="Orders" prompt="Rally battered units. Then give each other unit one order, until one fails its throw."/>
  </sheet>

  <sheet id="calculators">
    <row id="shoot" label="Shoot" if="has Shoot and not Battered" acts="yes"/>
    <row id="attack" label="Attack" kind="melee" if="not Battered" acts="yes" goes-on="yes"/>
    <row id="move" label="Move" kind="move" if="not Battered" acts="yes"/>
    <row id="rally" label="Rally" kind="test" if="Battered" acts="yes" due="yes"/>
    <row id="courage" label="Courage test" kind="test" any-bound="yes"/>
    <row id="order" label="Order" kind="part"/>
  </sheet>

  <sheet id="stages">
    <row id="shoot-order" label="Order" calculator="shoot" does="activate" uses="order" sum="To shoot"/>
    <row id="shoot-hits" label="Hits" calculator="shoot" does="pool" dice="12" need="Shoot" naturals="best"/>
    <row id="shoot-fallen" label="Fallen" calculator="shoot" does="work" who="second" sum="Hits / (Armour + In cover)"/>
    <row id="shoot-losses" label="Losses" calculator="shoot" does="mark" who="second" amount="Fallen" counter="losses"/>
    <row id="shoot-courage" label="Courage test" calculator="shoot" does="call" who="second" if="Fallen > 0" uses="courage"/>

    <row id="attack-order" label="Order" calculator="attack" does="activate" uses="order" sum="To attack"/>
    <row id="attack-hits" label="Hits" calculator="attack" does="pool" who="both" dice="12" need="if(Battered, 6, if(attacking, Attack, Defence))"/>
    <row id="attack-fallen" label="Fallen" calculator="attack" does="work" who="both" sum="their Hits / (Armour + (not attacking and In cover))"/>
    <row id="attack-losses" label="Losses" calculator="attack" does="mark" who="both" amount="Fallen" counter="losses"/>
    <row id="attack-courage" label="Gave way" calculator="attack" does="call" who="both" if="Fallen > 0" uses="courage"/>
    <row id="retreats" label="Retreats" calculator="attack" does="result" who="both" says="retreats" retreat="3″" parts="yes" action="Move it back half a move."
         if="not (Gave way or their Gave way or their lost) and (Fallen > their Fallen or Fallen = their Fallen and attacking)"/>

    <row id="move-order" label="Order" calculator="move" does="activate" uses="order" sum="To move"/>

    <row id="rally-courage" label="Courage test" calculator="rally" does="call" uses="courage" sum="1"/>

    <row id="test" label="Courage test" calculator="courage" does="total" dice="2" plus="-Losses" need="Courage"/>
    <row id="straggler" label="Straggler" calculator="courage" does="mark" if="Battered and Courage test failed and Courage test > 0" counter="losses"/>
    <row id="routs" label="Routs" calculator="courage" does="result" if="Courage test &lt;= 0" says="routs" fate="fled"/>
    <row id="battered" label="Battered" calculator="courage" does="result" otherwise="yes" if="Courage test failed" says="is battered" counter="battered" retreat="3″" parts="yes" action="Move it back half a move."/>
    <row id="rallies" label="Rallies" calculator="courage" does="result" otherwise="yes" if="given" says="rallies" good="yes" counter="battered" amount="-1"/>
    <row id="stands" label="Stands" calculator="courage" does="result" otherwise="yes" says="stands" good="yes"/>
    <row id="gave-way" label="Gave way" calculator="courage" does="work" sum="Courage test failed"/>

    <row id="order-throw" label="Order" calculator="order" does="total" dice="2" need="given"/>
    <row id="order-fails" label="Failure" calculator="order" does="end" if="Order failed" ends="order"/>
  </sheet>

  <sheet id="modifiers">
    <row id="long-range" label="Long range" order="shoot" value="-1" field="over" distance="12″"/>
    <row id="in-cover" label="In cover" effect="none" field="cover"/>
    <row id="few-left" label="Few left" order="shoot attack" effect="halve" always="yes" if="Half strength"/>
    <row id="near-leader" label="Near the leader" order="courage" value="1" field="leader" distance="12″"/>
    <row id="retinue-halved" label="Half the retinue lost" order="courage" value="-1" always="yes" if="side(Points × lost) × 2 >= side(Points)"/>
  </sheet>

  <sheet id="figures">
    <row id="unit-points" value="0"/>
    <row id="cost-points" value="1"/>
    <row id="break-at" value="75"/>
  </sheet>

  <sheet id="procedure">
    <row id="orders" label="Orders" text="Each unit may move, shoot or attack once in a turn, if two dice reach its figure for that order. A failure ends its side’s bound."/>
    <row id="attacks" label="Attacks" text="An attack is a move into contact, and both units then fight. They always part afterwards."/>
  </sheet>
</rules>
