<?xml version="1.0" encoding="UTF-8"?>
<!-- The core of To the Strongest!, with each activation as an order of its own. -->
<scenario version="2" id="to-the-strongest" rules="to-the-strongest" title="to-the-strongest">
  <side id="red" name="Red" letter="A">
    <command id="red-main">
      <unit id="A1" type="spearmen"/>
      <unit id="A2" type="spearmen"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-main">
      <unit id="B1" type="spearmen"/>
    </command>
  </side>
  <rules version="2" id="to-the-strongest" module="custom" extends="custom" name="to-the-strongest">
    <sheet id="types">
      <column id="save" label="Save" own="yes"/>
      <column id="ammunition" label="Ammunition" own="yes"/>
      <row id="spearmen" label="Spearmen" hits="2" cost="2" save="7+" ammunition="2"/>
    </sheet>

    <sheet id="counters">
      <row id="hits" label="Hits" style="boxes" size="hits" fatal="yes"/>
      <row id="ammunition" label="Ammunition" style="stands" size="ammunition"/>
      <row id="last-card" label="Last card" style="figure" clears="bound"/>
      <row id="done" label="Done" style="flag" kept-on="command" clears="bound"/>
    </sheet>

    <sheet id="dice">
      <row id="cards" label="Cards" faces="1-10" copies="8" clears="bound"/>
    </sheet>

    <sheet id="calculators">
      <row id="activate" label="Activate" kind="test" if="not Done"/>
      <row id="charge" label="Charge" kind="melee"/>
      <row id="shoot" label="Shoot" if="Ammunition > 0"/>
      <row id="strike" label="Strike" kind="part"/>
    </sheet>

    <sheet id="stages">
      <row id="activate-card" label="Card" calculator="activate" does="total" die="cards" need="max(Last card, 1) + 1"/>
      <row id="activate-acts" label="Acts" calculator="activate" does="result" if="Card passed" says="acts" good="yes"/>
      <row id="activate-fails" label="Fails" calculator="activate" does="result" otherwise="yes" says="fails" counter="done"/>
      <row id="activate-last-card" label="Last card" calculator="activate" does="mark" how="set" amount="Card" counter="last-card" quiet="yes"/>

      <row id="charge-strike" label="Strike" calculator="charge" does="call" uses="strike" sum="if(Hits, 8, 6)"/>
      <row id="charge-strike-back" label="Strike back" calculator="charge" does="call" who="second" uses="strike" sum="if(Hits, 8, 6)"/>

      <row id="shoot-spent" label="Spent" calculator="shoot" does="mark" counter="ammunition" quiet="yes"/>
      <row id="shoot-strike" label="Strike" calculator="shoot" does="call" uses="strike" sum="8"/>

      <row id="strike-struck" label="Struck" calculator="strike" does="pool" dice="1" die="cards" need="given"/>
      <row id="strike-unsaved" label="Unsaved" calculator="strike" does="save" who="second" dice="Struck" die="cards" need="Save"/>
      <row id="strike-harm" label="Harm" calculator="strike" does="mark" who="second" amount="Unsaved" counter="hits"/>
    </sheet>

    <sheet id="figures">
      <row id="unit-points" value="0"/>
      <row id="cost-points" value="1"/>
    </sheet>
  </rules>
</scenario>
