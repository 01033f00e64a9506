<?xml version="1.0" encoding="UTF-8"?>
<!-- The core of Commands and Colors: Ancients, with example figures. -->
<scenario version="2" id="commands-and-colors" rules="commands-and-colors" title="commands-and-colors">
  <side id="red" name="Red" letter="A">
    <command id="red-main">
      <unit id="A1" type="medium"/>
      <unit id="A2" type="heavy"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-main">
      <unit id="B1" type="light"/>
      <unit id="B2" type="medium"/>
    </command>
  </side>
  <rules version="2" id="commands-and-colors" module="custom" extends="custom" name="commands-and-colors">
    <sheet id="types">
      <column id="blocks" label="Blocks" own="yes"/>
      <column id="battle-dice" label="Battle dice" own="yes"/>
      <row id="light" label="Light infantry" blocks="4" battle-dice="2"/>
      <row id="medium" label="Medium infantry" blocks="4" battle-dice="4"/>
      <row id="heavy" label="Heavy infantry" blocks="4" battle-dice="5"/>
    </sheet>

    <sheet id="counters">
      <row id="blocks" label="Blocks" style="stands" size="blocks" fatal="yes"/>
      <row id="orders" label="Orders" style="figure" kept-on="side" clears="bound"/>
    </sheet>

    <sheet id="dice">
      <row id="symbols" label="Symbols" faces="green, blue, red, sword, helmet, flag"/>
    </sheet>

    <sheet id="calculators">
      <row id="card" label="Play a card" kind="side" once="yes"/>
      <row id="battle" label="Battle" kind="melee" if="Orders > 0" acts="yes"/>
      <row id="shoot" label="Shoot" if="Orders > 0 and Light infantry" acts="yes"/>
      <row id="strike" label="Strike" kind="part"/>
    </sheet>

    <sheet id="stages">
      <row id="card-orders" label="Orders" calculator="card" does="mark" how="set" amount="Units ordered" counter="orders"/>

      <row id="battle-ordered" label="Ordered" calculator="battle" does="mark" how="restore" counter="orders" quiet="yes"/>
      <row id="battle-flags" label="Flags" calculator="battle" does="call" uses="strike" sum="1"/>
      <row id="battle-battle-back" label="Battle back" calculator="battle" does="call" who="second" if="Flags = 0" uses="strike" sum="1"/>

      <row id="shoot-ordered" label="Ordered" calculator="shoot" does="mark" how="restore" counter="orders" quiet="yes"/>
      <row id="shoot-flags" label="Flags" calculator="shoot" does="call" uses="strike"/>

      <row id="strike-throw" label="Throw" calculator="strike" does="pool" dice="Battle dice" die="symbols"/>
      <row id="strike-own-class" label="Own class" calculator="strike" does="work" sum="if(their Light infantry, green in Throw, if(their Medium infantry, blue in Throw, red in Throw))"/>
      <row id="strike-harm" label="Harm" calculator="strike" does="mark" who="second" amount="Own class + if(given and not their Light infantry, sword in Throw) + if(given and their With a leader, helmet in Throw)" counter="blocks"/>
      <row id="strike-flags" label="Flags" calculator="strike" does="work" sum="max(flag in Throw - their With a leader, 0)"/>
      <row id="strike-retreats" label="Retreats" calculator="strike" does="result" who="second" if="Flags > 0" says="retreats" action="Move it back {Flags} times."/>
    </sheet>

    <sheet id="modifiers">
      <row id="with-a-leader" label="With a leader" effect="none"/>
      <row id="units-ordered" label="Units ordered" effect="none" most="6"/>
    </sheet>

    <sheet id="figures">
      <row id="win-at" value="6"/>
    </sheet>
  </rules>
</scenario>
