<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="outpost" module="custom" extends="custom" name="Outpost"
       credit="A starter game in the manner of Games Workshop’s Warhammer 40,000, with units taking turns as in One Page Rules. Its words and figures are ours: type in those of your own book.">
  <option id="turn-order" default="units"/>

  <sheet id="types">
    <column id="wounds" label="Wounds" own="yes"/>
    <column id="health" label="Health" own="yes"/>
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="skill" label="Skill" own="yes"/>
    <column id="toughness" label="Toughness" own="yes"/>
    <column id="save" label="Save" own="yes"/>
    <column id="nerve" label="Nerve" own="yes"/>
    <column id="base" label="Base" kind="text" own="yes"/>
    <row id="troopers" label="Troopers" badge="Tr" also="infantry" cost="10" wounds="10" health="1" move="6″" skill="3+" toughness="3" save="5+" nerve="7+" base="5×3 in" gear="10 × Carbine; 10 × Knife"/>
    <row id="raiders" label="Raiders" badge="Ra" cost="9" wounds="10" health="1" move="6″" skill="4+" toughness="4" save="6+" nerve="7+" base="5×3 in" gear="10 × Scattergun; 10 × Cleaver"/>
    <row id="heavies" label="Heavies" badge="Hv" cost="12" wounds="9" health="3" move="5″" skill="3+" toughness="5" save="3+" nerve="6+" base="4×2 in" gear="3 × Repeater; Lance; 3 × Cleaver"/>
    <row id="walker" label="Walker" badge="Wk" cost="11" wounds="8" health="8" move="8″" skill="4+" toughness="7" save="3+" nerve="6+" base="3×3 in" gear="Lance; Repeater; Claw"/>
  </sheet>

  <sheet id="weapons">
    <column id="attacks" label="Attacks" own="yes"/>
    <column id="strength" label="Strength" own="yes"/>
    <column id="piercing" label="Piercing" own="yes"/>
    <column id="damage" label="Damage" own="yes"/>
    <column id="deadly" label="Deadly" kind="flag" own="yes"/>
    <row id="carbine" label="Carbine" range="24″" attacks="1" strength="3" piercing="0" damage="1"/>
    <row id="scattergun" label="Scattergun" range="12″" attacks="2" strength="4" piercing="0" damage="1"/>
    <row id="repeater" label="Repeater" range="24″" attacks="3" strength="4" piercing="1" damage="1" deadly="yes" cost="1"/>
    <row id="lance" label="Lance" range="36″" attacks="1" strength="9" piercing="3" damage="3" cost="2"/>
    <row id="knife" label="Knife" attacks="1" strength="3" piercing="0" damage="1"/>
    <row id="cleaver" label="Cleaver" attacks="2" strength="4" piercing="1" damage="1"/>
    <row id="claw" label="Claw" attacks="4" strength="8" piercing="2" damage="2"/>
  </sheet>

  <sheet id="upgrades">
    <row id="drilled" label="Drilled" cost="1" help="It re-rolls 1s to hit."/>
    <row id="shields" label="Shields" cost="2" gives="Save -1"/>
  </sheet>

  <sheet id="counters">
    <row id="wounds" label="Wounds" style="boxes" size="wounds" fatal="yes"/>
    <row id="shocked" label="Shocked" style="flag"/>
  </sheet>

  <sheet id="states">
    <row id="below-half" label="Below half" when="Wounds left × 2 &lt; Wounds in all"/>
  </sheet>

  <sheet id="steps">
    <row id="act" label="Act" prompt="Pick one unit. It tests its nerve if it is below half strength, and may then move, shoot and fight."/>
  </sheet>

  <sheet id="calculators">
    <row id="shoot" label="Shoot" weapon="yes" once="yes"/>
    <row id="fight" label="Fight" kind="melee" weapon="yes" once="yes" goes-on="yes"/>
    <row id="nerve" label="Nerve test" kind="test" if="Below half" once="yes" due="yes"/>
    <row id="attack" label="Attack" kind="part"/>
  </sheet>

  <sheet id="stages">
    <row id="shoot-attack" label="Attack" calculator="shoot" does="call" uses="attack"/>

    <row id="fight-attack" label="Attack" calculator="fight" does="call" uses="attack"/>

    <row id="attack-hits" label="Hits" calculator="attack" does="pool" dice="min(carried, up(Wounds left / Health)) × Attacks" need="Skill" naturals="worst best"/>
    <row id="attack-second-chance" label="Second chance" calculator="attack" does="reroll" if="Drilled" which="ones" stage="attack-hits"/>
    <row id="attack-sure-wounds" label="Sure wounds" calculator="attack" does="work" if="Deadly" sum="6s in Hits"/>
    <row id="attack-wounding" label="Wounding" calculator="attack" does="pool" dice="Hits - Sure wounds" need="if(Strength >= 2 × their Toughness, 2, if(Strength > their Toughness, 3, if(Strength = their Toughness, 4, if(2 × Strength > their Toughness, 5, 6))))" naturals="worst best"/>
    <row id="attack-unsaved" label="Unsaved" calculator="attack" does="save" who="second" dice="Wounding + Sure wounds" need="Save + their Piercing" naturals="worst"/>
    <row id="attack-carried-over" label="Carried over" calculator="attack" does="work" quiet="yes" who="second" sum="Wounds left - (Wounds left - 1) / Health × Health"/>
    <row id="attack-spare" label="Spare" calculator="attack" does="work" quiet="yes" who="second" sum="Unsaved - up(Carried over / their Damage)"/>
    <row id="attack-blows-each" label="Blows each" calculator="attack" does="work" quiet="yes" who="second" sum="up(Health / their Damage)"/>
    <row id="attack-harm" label="Harm" calculator="attack" does="mark" who="second" amount="if(Spare &lt; 0, Unsaved × their Damage, Carried over + Spare / Blows each × Health + (Spare - Spare / Blows each × Blows each) × their Damage)" counter="wounds"/>

    <row id="nerve-nerve-test" label="Nerve test" calculator="nerve" does="total" dice="2" need="Nerve"/>
    <row id="nerve-shocked" label="Shocked" calculator="nerve" does="result" if="Nerve test failed" says="is shocked" counter="shocked"/>
    <row id="nerve-holds" label="Holds" calculator="nerve" does="result" otherwise="yes" says="holds" good="yes" counter="shocked" amount="-1"/>
  </sheet>

  <sheet id="modifiers">
    <row id="in-cover" label="In cover" order="attack" value="1" effect="save" field="cover"/>
    <row id="rattled" label="Rattled" order="attack" value="-1" counter="shocked"/>
  </sheet>

  <sheet id="figures">
    <row id="unit-points" value="0"/>
    <row id="cost-points" value="1"/>
  </sheet>

  <sheet id="procedure">
    <row id="turns" label="Turns" text="The sides take turns to act with one unit, until all have acted. A unit shoots with one kind of weapon, and fights with one."/>
  </sheet>
</rules>
