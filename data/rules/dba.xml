<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" id="dba" module="dba" edition="3" name="DBA 2.2"
       credit="After De Bellis Antiquitatis 2.2, by the Wargames Research Group. Players need the rulebook.">
  <sheet id="types" label="Troop types" open="yes"
         note="Distances are in paces: 100 to the inch with 15 mm figures.">
    <column id="class" label="Class" kind="words" single="yes">
      <choice id="foot" label="Foot"/>
      <choice id="mounted" label="Mounted"/>
    </column>
    <column id="v-foot" label="Against foot"/>
    <column id="v-mounted" label="Against mounted"/>
    <column id="distant" label="At a distance"/>
    <column id="range" label="Range" min="0"/>
    <column id="move" label="Move" min="0"/>
    <column id="bad-move" label="In bad going" min="0"/>
    <column id="road-move" label="By road" min="0"/>
    <column id="again" label="Moves again" kind="words">
      <choice id="first-bound" label="In the first bound"/>
      <choice id="clear" label="Clear of enemy"/>
      <choice id="contact" label="Into contact"/>
    </column>
    <column id="follows-up" label="Follows up" kind="flag"/>
    <column id="field-wagon" label="Wagon" kind="flag" since="3" help="On the field it shoots all round, cannot be pushed and never moves into contact"/>
    <column id="counts" label="Counts when lost" min="0" max="99"/>
    <column id="traits" label="Traits" kind="words">
      <choice id="artillery" label="Artillery"/>
      <choice id="followers" label="Camp followers"/>
      <choice id="general" label="General"/>
      <choice id="own-bound" label="Own bound"/>
      <choice id="slow" label="Slow"/>
      <choice id="sure-footed" label="Sure-footed"/>
      <choice id="tramples" label="Tramples"/>
    </column>
    <column id="base" label="Base" kind="text"/>
    <column id="figures" label="Figures" kind="text"/>
    <column id="badge" label="Short name" kind="text"/>
    <column id="also" label="Other names" kind="text"/>
    <row id="El" label="Elephants" class="mounted" v-foot="4" v-mounted="5" move="300" bad-move="200" road-move="400"
         counts="1" traits="slow tramples" base="40×40 mm" figures="1" also="elephant" unconfirmed="base figures"/>
    <row id="Kn" label="Knights" class="mounted" v-foot="3" v-mounted="4" move="300" bad-move="200" road-move="400"
         follows-up="yes" counts="1" base="40×30 mm" figures="3" also="knight, 3Kn, 4Kn, 6Kn, HCh, Heavy Chariots"
         unconfirmed="base figures"/>
    <row id="Cv" label="Cavalry" class="mounted" v-foot="3" v-mounted="3" move="400" bad-move="200" road-move="400"
         counts="1" base="40×30 mm" figures="3" also="3Cv, 6Cv, LCh, Light Chariots" unconfirmed="base figures"/>
    <row id="LH" label="Light Horse" class="mounted" v-foot="2" v-mounted="2" move="500" bad-move="200" road-move="500"
         again="clear" counts="1" base="40×30 mm" figures="2" also="2LH" unconfirmed="base figures"/>
    <row id="Cm" label="Camelry" class="mounted" v-foot="2" v-mounted="4" move="400" bad-move="200" road-move="400"
         counts="1" base="40×30 mm" figures="3" also="camels, 3Cm" unconfirmed="base figures"/>
    <row id="SCh" label="Scythed Chariots" class="mounted" v-foot="4" v-mounted="4" move="400" bad-move="200"
         road-move="400" follows-up="yes" counts="0" base="40×40 mm" figures="1" also="scythed chariot"
         unconfirmed="base figures"/>
    <row id="Sp" label="Spears" class="foot" v-foot="4" v-mounted="4" move="200" bad-move="200" road-move="400"
         counts="1" base="40×15 mm" figures="4" also="spear, spearmen, 3Sp, 4Sp" unconfirmed="base figures"/>
    <row id="Pk" label="Pikes" class="foot" v-foot="3" v-mounted="4" move="200" bad-move="200" road-move="400"
         counts="1" base="40×15 mm" figures="4" also="pike, pikemen, 4Pk" unconfirmed="base figures"/>
    <row id="Bd" label="Blades" class="foot" v-foot="5" v-mounted="3" move="200" bad-move="200" road-move="400"
         counts="1" base="40×15 mm" figures="4" also="blade, 3Bd, 4Bd, 6Bd" unconfirmed="base figures"/>
    <row id="Ax" label="Auxilia" class="foot" v-foot="3" v-mounted="2" move="300" bad-move="300" road-move="400"
         counts="1" traits="sure-footed" base="40×20 mm" figures="3–4" also="auxiliaries, 3Ax, 4Ax"
         unconfirmed="base figures"/>
    <row id="Bw" label="Bows" class="foot" v-foot="2" v-mounted="4" range="200" move="200" bad-move="200"
         road-move="400" counts="1" traits="sure-footed" base="40×20 mm" figures="3–4"
         also="bow, archers, 3Bw, 4Bw, 8Bw, Lb, 3Lb, 4Lb, Longbows, Cb, Xb, 3Cb, 4Cb, 8Cb, Crossbows"
         unconfirmed="base figures"/>
    <row id="Wb" label="Warband" class="foot" v-foot="3" v-mounted="2" move="200" bad-move="200" road-move="400"
         again="contact" follows-up="yes" counts="1" traits="sure-footed" base="40×20 mm" figures="3–4"
         also="warbands, 3Wb, 4Wb, 5Wb" unconfirmed="move bad-move base figures"/>
    <row id="Hd" label="Hordes" class="foot" v-foot="3" v-mounted="2" move="200" bad-move="200" road-move="400"
         follows-up="yes" counts="1" traits="slow" base="40×30 mm" figures="7" also="horde, 7Hd"
         unconfirmed="counts base figures"/>
    <row id="WWg" label="War Wagons" class="foot" v-foot="3" v-mounted="4" range="200" move="200" road-move="400"
         counts="1" field-wagon="yes" traits="slow" base="40×80 mm" figures="1" also="war wagon" unconfirmed="move range base figures"/>
    <row id="Ps" label="Psiloi" class="foot" v-foot="2" v-mounted="2" move="300" bad-move="300" road-move="400"
         again="first-bound" counts="1" traits="sure-footed" base="40×20 mm" figures="2" also="2Ps, skirmishers"
         unconfirmed="base figures"/>
    <row id="Art" label="Artillery" class="foot" v-foot="2" v-mounted="2" distant="4" range="500" move="200"
         road-move="400" counts="1" traits="artillery own-bound slow" base="40×40 mm" figures="1"
         unconfirmed="base figures"/>
    <row id="camp" label="Camp followers" class="foot" v-foot="1" v-mounted="1" counts="0" traits="followers"
         badge="Camp" also="followers, CF"/>
  </sheet>

  <sheet id="figures" label="Modifiers and costs">
    <column id="value" label="Figure" min="-99" max="999"/>
    <row id="general" label="General, in melee or shot at" value="1"/>
    <row id="camp" label="Holding a camp" value="2"/>
    <row id="bua" label="Holding a built-up area" value="3"/>
    <row id="uphill" label="Uphill or holding a bank" value="1"/>
    <row id="overlap" label="Each overlap" value="-1"/>
    <row id="flank" label="Enemy on its flank" value="-1"/>
    <row id="rear" label="Enemy on its rear" value="-1"/>
    <row id="most-overlaps" label="Most overlaps that count, a flank attack included" value="2"/>
    <row id="bad-going" label="Bad going" value="-2"/>
    <row id="support" label="Each further shooter, on the target" value="-1"/>
    <row id="most-support" label="Most further shooters" value="2"/>
    <row id="move" label="A move" value="1"/>
    <row id="awkward" label="Slow troops, dismounting or a built-up area" value="1"/>
    <row id="far" label="General lost or too far" value="1"/>
    <row id="general-in-cover" label="General in cover" value="1"/>
    <row id="breaks-at" label="Losses that break an army" value="4"/>
    <row id="camp-taken" label="Losses that a taken camp counts as" value="2"/>
  </sheet>

  <sheet id="support" label="Rear support" open="yes">
    <column id="front" label="In front" kind="words"/>
    <column id="behind" label="Behind" kind="words"/>
    <column id="value" label="Bonus" min="-99" max="99"/>
    <column id="against" label="Against" kind="words"/>
    <column id="except" label="But not" kind="words"/>
    <column id="assault" label="Also against a camp or built-up area" kind="flag"/>
    <column id="good-going" label="Good going only" kind="flag"/>
    <column id="lost" label="Lost with the front" kind="flag"/>
    <column id="aside" label="May back a neighbour" kind="flag"/>
    <row id="pikes" label="Pikes in depth" front="Pk" behind="Pk" value="3" against="any" except="Cv LH SCh Bw Ps"
         good-going="yes" unconfirmed="except"/>
    <row id="warband" label="Warband in depth" front="Wb" behind="Wb" value="1" against="any" except="Cv LH SCh Bw Ps"
         good-going="yes" lost="yes" unconfirmed="except"/>
    <row id="spears" label="Spears in depth" front="Sp" behind="Sp" value="1" against="Sp Kn" good-going="yes"
         lost="yes"/>
    <row id="light" label="Psiloi behind foot" front="Sp Bd Ax" behind="Ps" value="1" against="mounted Wb"
         assault="yes" lost="yes" aside="yes"/>
  </sheet>

  <sheet id="equal" label="Equal totals" open="yes"
         note="The last row that fits decides. Troops are named by type, by class, by trait or as “any”.">
    <column id="loser" label="Troops" kind="words"/>
    <column id="winner" label="Against" kind="words"/>
    <column id="when" label="When" kind="words">
      <choice id="melee" label="Melee"/>
      <choice id="shooting" label="Shooting"/>
      <choice id="good-going" label="Good going"/>
      <choice id="bad-going" label="Bad going"/>
      <choice id="charged" label="Charging"/>
      <choice id="fortified" label="Fortified"/>
      <choice id="unfortified" label="Unfortified"/>
    </column>
    <column id="result" label="Result" kind="words" single="yes">
      <choice id="nothing" label="No effect"/>
      <choice id="recoils" label="Recoils"/>
      <choice id="flees" label="Flees"/>
      <choice id="eliminated" label="Eliminated"/>
    </column>
    <row id="any" label="Most troops" loser="any" winner="any" result="nothing"/>
    <row id="scythed" label="Scythed Chariots" loser="SCh" winner="any" result="eliminated"/>
  </sheet>

  <sheet id="beaten" label="Beaten" open="yes"
         note="The last row that fits decides. Troops are named by type, by class, by trait or as “any”.">
    <column id="loser" label="Troops" kind="words"/>
    <column id="winner" label="Against" kind="words"/>
    <column id="when" label="When" kind="words">
      <choice id="melee" label="Melee"/>
      <choice id="shooting" label="Shooting"/>
      <choice id="good-going" label="Good going"/>
      <choice id="bad-going" label="Bad going"/>
      <choice id="charged" label="Charging"/>
      <choice id="fortified" label="Fortified"/>
      <choice id="unfortified" label="Unfortified"/>
    </column>
    <column id="result" label="Result" kind="words" single="yes">
      <choice id="nothing" label="No effect"/>
      <choice id="recoils" label="Recoils"/>
      <choice id="flees" label="Flees"/>
      <choice id="eliminated" label="Eliminated"/>
    </column>
    <row id="any" label="Most troops" loser="any" winner="any" result="recoils"/>
    <row id="elephants" label="Elephants, against light troops" loser="El" winner="Ps Ax LH" result="eliminated"/>
    <row id="elephants-shot" label="Elephants, bombarded" loser="El" winner="artillery" when="shooting"
         result="eliminated"/>
    <row id="knights-charging" label="Knights, charging" loser="Kn" winner="Bw" when="melee charged"
         result="eliminated"/>
    <row id="knights-bad" label="Knights, in bad going" loser="Kn" winner="any" when="bad-going" result="eliminated"/>
    <row id="knights" label="Knights" loser="Kn" winner="El SCh LH" result="eliminated"/>
    <row id="horse-bad" label="Other riders, in bad going" loser="Cv Cm LH" winner="any" when="bad-going"
         result="flees"/>
    <row id="horse" label="Other riders" loser="Cv Cm LH" winner="SCh" result="flees"/>
    <row id="light-horse-shot" label="Light Horse, bombarded" loser="LH" winner="artillery" when="shooting"
         result="flees"/>
    <row id="scythed" label="Scythed Chariots" loser="SCh" winner="any" result="eliminated"/>
    <row id="hordes" label="Hordes" loser="Hd" winner="any" result="nothing"/>
    <row id="hordes-open" label="Hordes, in the open" loser="Hd" winner="El Kn SCh" when="good-going"
         result="eliminated"/>
    <row id="hordes-fortified" label="Hordes, behind walls" loser="Hd" winner="any" when="fortified"
         result="eliminated"/>
    <row id="hordes-shot" label="Hordes, shot at" loser="Hd" winner="any" when="shooting" result="eliminated"/>
    <row id="spears-open" label="Pikes and Spears, in the open" loser="Pk Sp" winner="El Kn LH SCh" when="good-going"
         result="eliminated"/>
    <row id="blades-open" label="Blades, in the open" loser="Bd" winner="Kn SCh" when="good-going" result="eliminated"/>
    <row id="rushed" label="Foot, rushed" loser="Pk Sp Bd Hd" winner="Wb" when="unfortified" result="eliminated"/>
    <row id="auxilia-open" label="Auxilia, in the open" loser="Ax" winner="Kn" when="good-going" result="eliminated"/>
    <row id="bows" label="Bows" loser="Bw" winner="mounted" result="eliminated"/>
    <row id="psiloi-open" label="Psiloi, in the open" loser="Ps" winner="Kn Cv Cm" when="good-going"
         result="eliminated"/>
    <row id="warband" label="Warband" loser="Wb" winner="any" result="recoils" unconfirmed="result"/>
    <row id="warband-open" label="Warband, in the open" loser="Wb" winner="El Kn SCh" when="good-going"
         result="eliminated" unconfirmed="result"/>
    <row id="wagons" label="War Wagons" loser="WWg" winner="any" result="nothing" unconfirmed="result"/>
    <row id="wagons-fortified" label="War Wagons, behind walls" loser="WWg" winner="any" when="fortified"
         result="eliminated" unconfirmed="result"/>
    <row id="wagons-shot" label="War Wagons, bombarded" loser="WWg" winner="artillery" when="shooting"
         result="eliminated" unconfirmed="result"/>
    <row id="wagons-crushed" label="War Wagons, crushed" loser="WWg" winner="El" result="eliminated"
         unconfirmed="result"/>
    <row id="artillery" label="Artillery, in melee" loser="artillery" winner="any" when="melee" result="eliminated"/>
    <row id="camp" label="Camp followers" loser="camp" winner="any" result="nothing"/>
    <row id="camp-melee" label="Camp followers, in melee" loser="camp" winner="any" when="melee" result="eliminated"/>
    <row id="camp-shot" label="Camp followers, bombarded" loser="camp" winner="artillery" when="shooting"
         result="eliminated"/>
  </sheet>

  <sheet id="doubled" label="Doubled" open="yes"
         note="The last row that fits decides. Troops are named by type, by class, by trait or as “any”.">
    <column id="loser" label="Troops" kind="words"/>
    <column id="winner" label="Against" kind="words"/>
    <column id="when" label="When" kind="words">
      <choice id="melee" label="Melee"/>
      <choice id="shooting" label="Shooting"/>
      <choice id="good-going" label="Good going"/>
      <choice id="bad-going" label="Bad going"/>
      <choice id="charged" label="Charging"/>
      <choice id="fortified" label="Fortified"/>
      <choice id="unfortified" label="Unfortified"/>
    </column>
    <column id="result" label="Result" kind="words" single="yes">
      <choice id="nothing" label="No effect"/>
      <choice id="recoils" label="Recoils"/>
      <choice id="flees" label="Flees"/>
      <choice id="eliminated" label="Eliminated"/>
    </column>
    <row id="any" label="Most troops" loser="any" winner="any" result="eliminated"/>
    <row id="by-artillery" label="Against artillery in melee" loser="any" winner="artillery" when="melee"
         result="recoils"/>
    <row id="warband-wagons" label="Warband and War Wagons" loser="Wb WWg" winner="any" result="eliminated"
         unconfirmed="result"/>
    <row id="warband-wagons-artillery" label="The same, against artillery in melee" loser="Wb WWg" winner="artillery"
         when="melee" result="recoils" unconfirmed="result"/>
    <row id="cavalry-open" label="Cavalry, in the open" loser="Cv" winner="Pk Sp Hd" when="good-going" result="flees"/>
    <row id="cavalry-artillery" label="Cavalry, against artillery in melee" loser="Cv" winner="artillery" when="melee"
         result="flees"/>
    <row id="light" label="Light Horse and Psiloi" loser="LH Ps" winner="any" result="flees"/>
    <row id="light-horse-bad" label="Light Horse, in bad going" loser="LH" winner="any" when="bad-going"
         result="eliminated"/>
    <row id="light-horse-shot" label="Light Horse, bombarded" loser="LH" winner="artillery" when="shooting"
         result="eliminated"/>
    <row id="light-horse" label="Light Horse, caught" loser="LH" winner="mounted Bw Ps" result="eliminated"/>
    <row id="light-foot-open" label="Psiloi, in the open" loser="Ps" winner="Kn Cv Cm LH" when="good-going"
         result="eliminated"/>
    <row id="light-foot" label="Psiloi, caught" loser="Ps" winner="Ax Bw Ps" result="eliminated"/>
    <row id="scythed" label="Scythed Chariots" loser="SCh" winner="any" result="eliminated"/>
    <row id="camp" label="Camp followers" loser="camp" winner="any" result="eliminated"/>
  </sheet>

  <sheet id="passing" label="Passing through" open="yes"
         note="A move needs the same or the opposite facing, and room and distance to spare. A recoil needs the same facing.">
    <column id="mover" label="Mover" kind="words"/>
    <column id="moving" label="Moving or fleeing, through" kind="words"/>
    <column id="recoiling" label="Recoiling, through" kind="words"/>
    <column id="except" label="But not recoiling through" kind="words"/>
    <row id="mounted" label="Mounted" mover="mounted" moving="Ps" recoiling="any" except="Pk El"/>
    <row id="light" label="Psiloi" mover="Ps" moving="any" recoiling="any" except="Ps"/>
    <row id="pikes" label="Pikes" mover="Pk" recoiling="Bd"/>
    <row id="blades" label="Blades" mover="Bd" recoiling="Bd Sp"/>
    <row id="bows" label="Bows" mover="Bw" recoiling="Bd"/>
  </sheet>

  <sheet id="army" label="An army">
    <column id="min" label="At least"/>
    <column id="max" label="At most"/>
    <column id="except" label="Not counting" kind="words"/>
    <column id="having" label="Only those with" kind="words"/>
    <row id="elements" label="Elements" min="12" max="12" except="camp"/>
    <row id="generals" label="Generals" min="1" max="1" having="general"/>
  </sheet>

  <sheet id="modifiers" label="House modifiers" open="yes">
    <column id="order" label="Applies to" kind="words">
      <choice id="shoot" label="Shooting"/>
      <choice id="melee" label="Melee"/>
    </column>
    <column id="value" label="Figure" min="-99" max="99"/>
    <column id="types" label="Only for these types" kind="words"/>
  </sheet>

  <sheet id="procedure" label="How to play" open="yes" since="2"
         note="Printed on the reference sheet; it changes no rule. A figure’s id in braces prints that figure.">
    <column id="text" label="Text" kind="text"/>
    <column id="if" label="Only with" kind="text" help="Options that must all be in force, such as “dry” or “distance=6”"/>
    <column id="unless" label="Not with" kind="text" help="Options that leave the row out"/>
    <row id="turn" label="A bound" since="2"
         text="Throw a d6 of PIPs; move; both sides shoot; fight melees. The invader (higher d6 + aggression) goes first."/>
    <row id="move" label="PIPs" since="2"
         text="Moving an element or group costs {move}. After the first bound: {+awkward} if slow, dismounting or in a built-up area; {+far} if the general is lost, 1200 away, or 600 and unseen; {+general-in-cover} if he is in cover. Pay again to move again, by road or as the type allows."/>
    <row id="fight" label="Fights" since="2"
         text="Each adds a d6, its factor and modifiers. The lower is beaten, or doubled if half or less. At most {most-overlaps} overlaps count, a flank attack included, and {most-support} further shooters. A shooter suffers only if shot back at. Bad going counts in melee, unless sure-footed; mounted suffer if either is in it."/>
    <row id="recoil" label="Recoils" since="2"
         text="An element that must recoil or flee is eliminated if it has no room, has an enemy on its flank or rear, or is in a camp or built-up area."/>
    <row id="victory" label="Victory" since="2"
         text="A side loses when a bound ends if it has lost its general or {breaks-at} elements, and more than the enemy. A taken camp counts as {camp-taken}."/>
  </sheet>
</rules>
