<?xml version="1.0" encoding="UTF-8"?>
<!-- The core of Kings of War, with example figures. -->
<scenario version="2" id="kings-of-war" rules="kings-of-war" title="kings-of-war">
  <side id="red" name="Red" letter="A">
    <command id="red-main">
      <unit id="A1" type="regiment"/>
      <unit id="A2" type="archers"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-main">
      <unit id="B1" type="regiment"/>
    </command>
  </side>
  <rules version="2" id="kings-of-war" module="custom" extends="custom" name="kings-of-war">
    <sheet id="types">
      <column id="attacks" label="Attacks" own="yes"/>
      <column id="melee" label="Melee" own="yes"/>
      <column id="ranged" label="Ranged" own="yes"/>
      <column id="defence" label="Defence" own="yes"/>
      <column id="wavers-at" label="Wavers at" own="yes"/>
      <column id="routs-at" label="Routs at" own="yes"/>
      <row id="regiment" label="Regiment" attacks="12" melee="4+" defence="4+" wavers-at="13" routs-at="15"/>
      <row id="archers" label="Archers" attacks="10" melee="5+" ranged="5+" defence="3+" wavers-at="13" routs-at="15"/>
    </sheet>

    <sheet id="counters">
      <row id="damage" label="Damage" style="caps"/>
      <row id="wavering" label="Wavering" style="flag" clears="bound"/>
    </sheet>

    <sheet id="calculators">
      <row id="charge" label="Charge" kind="melee" if="not Wavering" acts="yes"/>
      <row id="shoot" label="Shoot" if="has Ranged and not Wavering" acts="yes"/>
      <row id="attack" label="Attack" kind="part"/>
    </sheet>

    <sheet id="stages">
      <row id="charge-attack" label="Attack" calculator="charge" does="call" uses="attack" sum="Melee"/>

      <row id="shoot-attack" label="Attack" calculator="shoot" does="call" uses="attack" sum="Ranged"/>

      <row id="attack-hits" label="Hits" calculator="attack" does="pool" dice="Attacks" need="given"/>
      <row id="attack-wounds" label="Wounds" calculator="attack" does="pool" dice="Hits" need="their Defence"/>
      <row id="attack-harm" label="Harm" calculator="attack" does="mark" who="second" amount="Wounds" counter="damage"/>
      <row id="attack-untested" label="Untested" calculator="attack" does="end" if="Wounds = 0"/>
      <row id="attack-nerve" label="Nerve" calculator="attack" does="total" who="second" dice="2" plus="Damage"/>
      <row id="attack-steady" label="Steady" calculator="attack" does="result" who="second" if="Nerve natural = 2" good="yes"/>
      <row id="attack-routed" label="Routed" calculator="attack" does="result" who="second" otherwise="yes" if="Nerve >= Routs at" fate="fled"/>
      <row id="attack-wavering" label="Wavering" calculator="attack" does="result" who="second" otherwise="yes" if="Nerve >= Wavers at or Nerve natural = 12" counter="wavering"/>
      <row id="attack-steady-2" label="Steady" calculator="attack" does="result" who="second" otherwise="yes" good="yes"/>
    </sheet>
  </rules>
</scenario>
