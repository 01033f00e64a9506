<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="battle-line" rules="battle-line" title="Between the Two Cities" first="coast" turns="10"
          summary="Two small ancient armies meet on the plain: a starter game of opposed throws, cohesion and command points.">
  <briefing title="Set-up">
    <p>Play on a table 36″ by 24″, with a hill on one flank and a wood on the other. Each army starts within 7″ of its own long edge.</p>
  </briefing>
  <briefing title="Victory">
    <p>Count 2 for each unit that an army has lost, and 1 for each that is disordered. It breaks when that comes to its number of units. Otherwise the points of the enemy units lost decide after turn 10.</p>
  </briefing>
  <side id="coast" name="Coast" letter="C" colour="#1c71d8">
    <command id="coast-centre" name="Centre" talent="1">
      <unit id="C1" type="spearmen" general="yes" gear="Elite; Armoured"/>
      <unit id="C2" type="spearmen"/>
      <unit id="C3" type="spearmen"/>
      <unit id="C4" type="spearmen"/>
      <unit id="C5" type="bowmen"/>
    </command>
    <command id="coast-wing" name="Wing">
      <unit id="C6" type="cavalry" general="yes"/>
      <unit id="C7" type="cavalry"/>
      <unit id="C8" type="slingers"/>
    </command>
  </side>
  <side id="upland" name="Upland" letter="U" colour="#c01c28">
    <command id="upland-centre" name="Centre" talent="1">
      <unit id="U1" type="swordsmen" general="yes" gear="Elite; Armoured"/>
      <unit id="U2" type="swordsmen"/>
      <unit id="U3" type="swordsmen"/>
      <unit id="U4" type="spearmen"/>
      <unit id="U5" type="bowmen"/>
    </command>
    <command id="upland-wing" name="Wing">
      <unit id="U6" type="cavalry" general="yes"/>
      <unit id="U7" type="cavalry"/>
      <unit id="U8" type="slingers"/>
    </command>
  </side>
  <field width="36" depth="24" unit="in" south="coast">
    <terrain kind="hill" points="28,10 34,9 35,14 29,15"/>
    <terrain kind="wood" points="1,9 6,8 7,13 2,14"/>
    <place id="C1" x="15" y="7" facing="0"/>
    <place id="C2" x="17" y="7" facing="0"/>
    <place id="C3" x="19" y="7" facing="0"/>
    <place id="C4" x="21" y="7" facing="0"/>
    <place id="C5" x="13" y="7" facing="0"/>
    <place id="C6" x="27" y="7" facing="0"/>
    <place id="C7" x="29" y="7" facing="0"/>
    <place id="C8" x="25" y="7" facing="0"/>
    <place id="U1" x="15" y="17" facing="180"/>
    <place id="U2" x="17" y="17" facing="180"/>
    <place id="U3" x="19" y="17" facing="180"/>
    <place id="U4" x="21" y="17" facing="180"/>
    <place id="U5" x="23" y="17" facing="180"/>
    <place id="U6" x="9" y="17" facing="180"/>
    <place id="U7" x="7" y="17" facing="180"/>
    <place id="U8" x="11" y="17" facing="180"/>
  </field>
</scenario>
