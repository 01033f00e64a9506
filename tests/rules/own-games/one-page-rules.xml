<?xml version="1.0" encoding="UTF-8"?>
<!-- The core of One Page Rules, with example figures. -->
<scenario version="2" id="one-page-rules" rules="one-page-rules" title="one-page-rules">
  <side id="red" name="Red" letter="A">
    <command id="red-main">
      <unit id="A1" type="marines"/>
      <unit id="A2" type="marines"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-main">
      <unit id="B1" type="militia"/>
      <unit id="B2" type="militia"/>
    </command>
  </side>
  <rules version="2" id="one-page-rules" module="custom" extends="custom" name="one-page-rules">
    <option id="turn-order" default="units"/>

    <sheet id="types">
      <column id="size" label="Size" own="yes"/>
      <column id="quality" label="Quality" own="yes"/>
      <column id="defence" label="Defence" own="yes"/>
      <row id="marines" label="Marines" size="10" quality="3+" defence="3+" gear="10 × Rifle; 10 × Fist"/>
      <row id="militia" label="Militia" size="10" quality="5+" defence="5+" gear="9 × Rifle; Launcher; 10 × Fist"/>
    </sheet>

    <sheet id="weapons">
      <column id="attacks" label="Attacks" own="yes"/>
      <column id="ap" label="AP" own="yes"/>
      <row id="rifle" label="Rifle" range="24″" attacks="1" ap="1"/>
      <row id="launcher" label="Launcher" range="30″" attacks="2" ap="3"/>
      <row id="fist" label="Fist" attacks="1" ap="0"/>
    </sheet>

    <sheet id="counters">
      <row id="strength" label="Strength" style="stands" size="size" fatal="yes"/>
      <row id="shaken" label="Shaken" style="flag"/>
    </sheet>

    <sheet id="states">
      <row id="halved" label="Halved" when="Strength left × 2 &lt;= Strength in all"/>
    </sheet>

    <sheet id="calculators">
      <row id="shoot" label="Shoot" if="not Shaken" acts="yes"/>
      <row id="charge" label="Charge" kind="melee" if="not Shaken" acts="yes"/>
      <row id="recover" label="Recover" kind="test" if="Shaken" acts="yes"/>
      <row id="attack" label="Attack" kind="part"/>
      <row id="morale" label="Morale" kind="part"/>
    </sheet>

    <sheet id="stages">
      <row id="shoot-wounds" label="Wounds" calculator="shoot" does="call" uses="attack" each="yes"/>
      <row id="shoot-harm" label="Harm" calculator="shoot" does="mark" who="second" amount="Wounds" counter="strength"/>
      <row id="shoot-morale" label="Morale" calculator="shoot" does="call" who="second" if="Wounds > 0 and Halved" uses="morale"/>

      <row id="charge-dealt" label="Dealt" calculator="charge" does="call" uses="attack" each="yes"/>
      <row id="charge-harm" label="Harm" calculator="charge" does="mark" who="second" amount="Dealt" counter="strength"/>
      <row id="charge-taken" label="Taken" calculator="charge" does="call" who="second" uses="attack" each="yes"/>
      <row id="charge-harm-2" label="Harm" calculator="charge" does="mark" amount="Taken" counter="strength"/>
      <row id="charge-morale" label="Morale" calculator="charge" does="call" if="Taken > Dealt" uses="morale" sum="1"/>
      <row id="charge-morale-2" label="Morale" calculator="charge" does="call" who="second" if="Dealt > Taken" uses="morale" sum="1"/>

      <row id="recover-recovers" label="Recovers" calculator="recover" does="result" counter="shaken" amount="-1" good="yes"/>

      <row id="attack-hits" label="Hits" calculator="attack" does="pool" dice="min(carried, Strength left) × Attacks" need="Quality" naturals="worst best"/>
      <row id="attack-unsaved" label="Unsaved" calculator="attack" does="save" who="second" dice="Hits" need="Defence + their AP" naturals="worst best"/>

      <row id="morale-test" label="Test" calculator="morale" does="pool" dice="1" need="Quality" naturals="worst best"/>
      <row id="morale-passes" label="Passes" calculator="morale" does="result" if="Test" says="passes" good="yes"/>
      <row id="morale-routs" label="Routs" calculator="morale" does="result" otherwise="yes" if="given and Halved" says="routs" fate="fled"/>
      <row id="morale-shaken" label="Shaken" calculator="morale" does="result" otherwise="yes" says="is shaken" counter="shaken"/>
    </sheet>
  </rules>
</scenario>
