<?xml version="1.0" encoding="UTF-8"?>
<!-- The core of Fire and Fury, with example tables. -->
<scenario version="2" id="fire-and-fury" rules="fire-and-fury" title="fire-and-fury">
  <side id="red" name="Red" letter="A">
    <command id="red-main">
      <unit id="A1" type="brigade"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-main">
      <unit id="B1" type="brigade"/>
    </command>
  </side>
  <rules version="2" id="fire-and-fury" module="custom" extends="custom" name="fire-and-fury">
    <sheet id="types">
      <column id="size" label="Size" own="yes"/>
      <row id="brigade" label="Brigade" size="8"/>
    </sheet>

    <sheet id="counters">
      <row id="stands" label="Stands" style="stands" size="size" fatal="yes"/>
      <row id="disordered" label="Disordered" style="flag"/>
    </sheet>

    <sheet id="states">
      <row id="worn" label="Worn" when="Stands left &lt;= 6"/>
      <row id="spent" label="Spent" when="Stands left &lt;= 4"/>
    </sheet>

    <sheet id="lookups">
      <row id="fire-table" label="Fire table" grid="| 1-3 | 4-6 | 7-9 | 10; 1-3 | 0 | 0 | 1 | 1; 4-7 | 0 | 1 | 1 | 2; 8+ | 1 | 1 | 2 | 3"/>
    </sheet>

    <sheet id="calculators">
      <row id="manoeuvre" label="Manoeuvre" kind="test" acts="yes"/>
      <row id="fire" label="Fire" once="yes" any-bound="yes"/>
      <row id="round" label="Round" kind="melee"/>
      <row id="charge" label="Charge" kind="melee"/>
    </sheet>

    <sheet id="stages">
      <row id="manoeuvre-throw" label="Throw" calculator="manoeuvre" does="total" die="d10" plus="2 × (not Worn) - 2 × Spent"/>
      <row id="manoeuvre-result" label="Result" calculator="manoeuvre" does="read" sum="Throw"/>

      <row id="fire-throw" label="Throw" calculator="fire" does="total" die="d10"/>
      <row id="fire-effect" label="Effect" calculator="fire" does="work" sum="Fire table(Stands left / (1 + Long range), Throw)"/>
      <row id="fire-disordered" label="Disordered" calculator="fire" does="result" who="second" if="Effect > 0" says="is disordered" counter="disordered"/>
      <row id="fire-harm" label="Harm" calculator="fire" does="mark" who="second" amount="Effect - 1" if="Effect > 1" counter="stands"/>

      <row id="round-throw" label="Throw" calculator="round" does="total" who="both" die="d10"/>
      <row id="round-result" label="Result" calculator="round" does="read" who="both" if="their Throw >= Throw" sum="their Throw - Throw"/>
      <row id="round-tied" label="Tied" calculator="round" does="work" sum="Throw = their Throw"/>

      <row id="charge-tied" label="Tied" calculator="charge" does="call" uses="round"/>
      <row id="charge-again" label="Again" calculator="charge" does="again" if="Tied and not lost and not their lost" stage="charge-tied" times="3"/>
    </sheet>

    <sheet id="modifiers">
      <row id="advantage" label="Advantage" order="round" value="1" most="5"/>
      <row id="long-range" label="Long range" effect="none"/>
    </sheet>

    <sheet id="results">
      <row id="desperate-struggle" label="Desperate struggle" order="round" from="0" counter="stands"/>
      <row id="falls-back" label="Falls back" order="round" from="1" counter="disordered"/>
      <row id="driven-back" label="Driven back" order="round" from="4" counter="stands"/>
      <row id="swept-away" label="Swept away" order="round" from="7" counter="stands" amount="2"/>
      <row id="quits-the-field" label="Quits the field" order="manoeuvre" from="-9" if="Disordered" fate="fled"/>
      <row id="rallies" label="Rallies" order="manoeuvre" from="3" if="Disordered" counter="disordered" amount="-1"/>
      <row id="holds-ground" label="Holds ground" order="manoeuvre" from="-9" if="not Disordered"/>
      <row id="well-handled" label="Well handled" order="manoeuvre" from="4" if="not Disordered" good="yes"/>
    </sheet>
  </rules>
</scenario>
