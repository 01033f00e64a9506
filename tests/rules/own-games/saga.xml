<?xml version="1.0" encoding="UTF-8"?>
<!-- The core of Saga, with example figures. -->
<scenario version="2" id="saga" rules="saga" title="saga">
  <side id="red" name="Red" letter="A">
    <command id="red-main">
      <unit id="A1" type="hearthguard"/>
      <unit id="A2" type="warriors"/>
      <unit id="A3" type="levy"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-main">
      <unit id="B1" type="warriors"/>
      <unit id="B2" type="levy"/>
    </command>
  </side>
  <rules version="2" id="saga" module="custom" extends="custom" name="saga">
    <sheet id="types">
      <column id="size" label="Size" own="yes"/>
      <column id="dice-each" label="Dice each" own="yes"/>
      <column id="models-a-die" label="Models a die" own="yes"/>
      <column id="armour" label="Armour" own="yes"/>
      <row id="hearthguard" label="Hearthguard" size="4" dice-each="2" models-a-die="1" armour="5"/>
      <row id="warriors" label="Warriors" size="8" dice-each="1" models-a-die="1" armour="4"/>
      <row id="levy" label="Levy" size="12" dice-each="1" models-a-die="3" armour="3" gear="Bows"/>
    </sheet>

    <sheet id="upgrades">
      <row id="bows" label="Bows"/>
    </sheet>

    <sheet id="counters">
      <row id="strength" label="Strength" style="stands" size="size" fatal="yes"/>
      <row id="fatigue" label="Fatigue" style="caps" most="3"/>
      <row id="common" label="Common" style="figure" kept-on="side" clears="bound"/>
      <row id="rare" label="Rare" style="figure" kept-on="side" clears="bound"/>
    </sheet>

    <sheet id="states">
      <row id="exhausted" label="Exhausted" when="Fatigue >= 3"/>
    </sheet>

    <sheet id="dice">
      <row id="saga-dice" label="Saga dice" faces="axe, axe, axe, horn, horn, dragon"/>
    </sheet>

    <sheet id="calculators">
      <row id="orders" label="Orders" kind="side" once="yes"/>
      <row id="melee" label="Melee" kind="melee" if="Common + Rare > 0 and not Exhausted"/>
      <row id="shoot" label="Shoot" if="Bows and Common + Rare > 0 and not Exhausted"/>
      <row id="pay" label="Pay" kind="part"/>
    </sheet>

    <sheet id="stages">
      <row id="orders-throw" label="Throw" calculator="orders" does="pool" dice="side(not lost and not Levy)" die="saga-dice"/>
      <row id="orders-common" label="Common" calculator="orders" does="mark" how="set" amount="axe in Throw + horn in Throw" counter="common"/>
      <row id="orders-rare" label="Rare" calculator="orders" does="mark" how="set" amount="dragon in Throw" counter="rare"/>

      <row id="melee-pay" label="Pay" calculator="melee" does="call" uses="pay"/>
      <row id="melee-spent" label="Spent" calculator="melee" does="mark" who="both" how="restore" amount="their Spends fatigue" counter="fatigue" quiet="yes"/>
      <row id="melee-hits" label="Hits" calculator="melee" does="pool" who="both" dice="up(Strength left × Dice each / Models a die)" need="their Armour - their Spent"/>
      <row id="melee-fallen" label="Fallen" calculator="melee" does="save" who="both" dice="their Hits" need="5"/>
      <row id="melee-harm" label="Harm" calculator="melee" does="mark" who="both" amount="Fallen" counter="strength"/>
      <row id="melee-tired" label="Tired" calculator="melee" does="mark" who="both" counter="fatigue" quiet="yes"/>
      <row id="melee-tie" label="Tie" calculator="melee" does="result" who="second" if="Harm = their Harm" says="ties"/>
      <row id="melee-wins" label="Wins" calculator="melee" does="result" who="both" if="Harm &lt; their Harm" says="wins" good="yes"/>
      <row id="melee-withdraws" label="Withdraws" calculator="melee" does="result" who="both" if="Harm > their Harm or Harm = their Harm and attacking" says="loses and withdraws" parts="yes"/>

      <row id="shoot-pay" label="Pay" calculator="shoot" does="call" uses="pay"/>
      <row id="shoot-hits" label="Hits" calculator="shoot" does="pool" dice="up(Strength left / 2)" need="their Armour"/>
      <row id="shoot-fallen" label="Fallen" calculator="shoot" does="save" who="second" dice="Hits" need="4"/>
      <row id="shoot-harm" label="Harm" calculator="shoot" does="mark" who="second" amount="Fallen" counter="strength"/>

      <row id="pay-common" label="Common" calculator="pay" does="mark" if="Common > 0" how="restore" counter="common" quiet="yes"/>
      <row id="pay-rare" label="Rare" calculator="pay" does="mark" otherwise="yes" how="restore" counter="rare" quiet="yes"/>
    </sheet>

    <sheet id="modifiers">
      <row id="spends-fatigue" label="Spends fatigue" effect="none"/>
    </sheet>
  </rules>
</scenario>
