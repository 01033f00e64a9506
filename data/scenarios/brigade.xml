<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="brigade" rules="brigade" title="The Crossroads Inn" first="crown" turns="8"
          summary="Two brigades a side contest a crossroads: a starter game of orders, volleys and break tests, in the age of horse and musket.">
  <briefing title="Set-up">
    <p>Play on a table 72″ by 48″, with an inn at the crossroads in the middle. Each army starts within 10″ of its own long edge.</p>
  </briefing>
  <briefing title="Victory">
    <p>A brigade breaks when more than half its units are lost or shaken, and an army is beaten when all its brigades have broken. Otherwise count up after turn 8: the points of every enemy unit lost, and 8 for the inn.</p>
  </briefing>
  <objective id="inn" name="the inn" points="8" within="6"/>
  <side id="crown" name="Crown" letter="C" colour="#1c71d8">
    <command id="crown-right" name="Right brigade" rating="8">
      <unit id="C1" type="line" general="yes"/>
      <unit id="C2" type="line"/>
      <unit id="C3" type="grenadiers"/>
      <unit id="C4" type="guns"/>
    </command>
    <command id="crown-left" name="Left brigade" rating="7">
      <unit id="C5" type="line" general="yes"/>
      <unit id="C6" type="militia"/>
      <unit id="C7" type="dragoons"/>
    </command>
  </side>
  <side id="union" name="Union" letter="U" colour="#c01c28">
    <command id="union-right" name="Right brigade" rating="8">
      <unit id="U1" type="line" general="yes"/>
      <unit id="U2" type="line"/>
      <unit id="U3" type="grenadiers"/>
      <unit id="U4" type="guns"/>
    </command>
    <command id="union-left" name="Left brigade" rating="7">
      <unit id="U5" type="line" general="yes"/>
      <unit id="U6" type="militia"/>
      <unit id="U7" type="dragoons"/>
    </command>
  </side>
  <field width="72" depth="48" unit="in" south="crown">
    <terrain kind="town" points="37,25 42,25 42,29 37,29"/>
    <terrain kind="road" width="2" points="0,24 72,24"/>
    <terrain kind="road" width="2" points="36,0 36,48"/>
    <terrain kind="wood" points="3,18 11,16 13,22 5,23"/>
    <terrain kind="wood" points="59,26 67,25 69,30 61,32"/>
    <place id="C1" x="44" y="10" facing="0"/>
    <place id="C2" x="52" y="10" facing="0"/>
    <place id="C3" x="60" y="10" facing="0"/>
    <place id="C4" x="38" y="10" facing="0"/>
    <place id="C5" x="28" y="10" facing="0"/>
    <place id="C6" x="20" y="10" facing="0"/>
    <place id="C7" x="8" y="10" facing="0"/>
    <place id="U1" x="28" y="38" facing="180"/>
    <place id="U2" x="20" y="38" facing="180"/>
    <place id="U3" x="12" y="38" facing="180"/>
    <place id="U4" x="34" y="38" facing="180"/>
    <place id="U5" x="44" y="38" facing="180"/>
    <place id="U6" x="52" y="38" facing="180"/>
    <place id="U7" x="64" y="38" facing="180"/>
    <place id="inn" x="36" y="24" facing="0"/>
  </field>
</scenario>
