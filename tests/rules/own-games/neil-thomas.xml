<?xml version="1.0" encoding="UTF-8"?>
<!-- The core of Neil Thomas’s Ancient and Medieval Wargaming, with example figures. -->
<scenario version="2" id="neil-thomas" rules="neil-thomas" title="neil-thomas">
  <side id="red" name="Red" letter="A">
    <command id="red-main">
      <unit id="A1" type="heavy-cavalry"/>
      <unit id="A2" type="light-infantry"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-main">
      <unit id="B1" type="light-infantry"/>
      <unit id="B2" type="heavy-infantry"/>
      <unit id="B3" type="heavy-infantry"/>
    </command>
  </side>
  <rules version="2" id="neil-thomas" module="custom" extends="custom" name="neil-thomas">
    <sheet id="types">
      <column id="size" label="Size" own="yes"/>
      <column id="save" label="Save" own="yes"/>
      <column id="morale" label="Morale" own="yes"/>
      <row id="heavy-infantry" label="Heavy infantry" size="4" save="4+" morale="4+"/>
      <row id="light-infantry" label="Light infantry" size="4" save="5+" morale="4+" gear="Javelins"/>
      <row id="heavy-cavalry" label="Heavy cavalry" size="4" save="4+" morale="3+"/>
    </sheet>

    <sheet id="upgrades">
      <row id="javelins" label="Javelins"/>
    </sheet>

    <sheet id="counters">
      <row id="bases" label="Bases" style="stands" size="size" fatal="yes"/>
      <row id="hits" label="Hits" style="figure"/>
    </sheet>

    <sheet id="lookups">
      <row id="match-up" label="Match-up" grid="| Heavy infantry | Light infantry | Heavy cavalry; Heavy infantry | 1 | 2 | 2; Light infantry | 1 | 1 | 1; Heavy cavalry | 1 | 2 | 1"/>
    </sheet>

    <sheet id="calculators">
      <row id="attack" label="Attack" kind="melee"/>
      <row id="shoot" label="Shoot" if="Javelins" once="yes"/>
      <row id="suffer" label="Suffer" kind="part"/>
    </sheet>

    <sheet id="stages">
      <row id="attack-scored" label="Scored" calculator="attack" does="pool" dice="Match-up(type, their type)" per="bases" need="4"/>
      <row id="attack-suffer" label="Suffer" calculator="attack" does="call" who="second" uses="suffer" sum="Scored"/>

      <row id="shoot-scored" label="Scored" calculator="shoot" does="pool" dice="1" per="bases" need="4"/>
      <row id="shoot-suffer" label="Suffer" calculator="shoot" does="call" who="second" uses="suffer" sum="Scored"/>

      <row id="suffer-unsaved" label="Unsaved" calculator="suffer" does="save" dice="given" need="Save"/>
      <row id="suffer-fallen" label="Fallen" calculator="suffer" does="work" sum="(Hits + Unsaved) / 4"/>
      <row id="suffer-carried" label="Carried" calculator="suffer" does="mark" how="set" amount="Hits + Unsaved - 4 × Fallen" counter="hits" quiet="yes"/>
      <row id="suffer-fled" label="Fled" calculator="suffer" does="save" dice="Fallen" need="Morale"/>
      <row id="suffer-harm" label="Harm" calculator="suffer" does="mark" amount="Fallen + Fled" counter="bases"/>
    </sheet>

    <sheet id="breaking">
      <row id="side" when="side(lost) > 0 and side(not lost) &lt;= 2"/>
    </sheet>
  </rules>
</scenario>
