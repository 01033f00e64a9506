<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="the-bottleneck" rules="one-hour" title="The bottleneck" first="french" turns="15"
          summary="Twelve French units must force a road between forest and marsh against eight English.">
  <briefing title="Set-up">
    <p>A road runs from the French edge to the English edge, between a forest on the French left and a marsh on their right. The English stand across it where it is narrowest. The French start at their own edge, and move first.</p>
  </briefing>
  <briefing title="Terrain">
    <p>No unit may enter the forest or the marsh.</p>
    <p>A lane 9″ wide passes between the marsh and the table’s edge.</p>
  </briefing>
  <briefing title="Victory">
    <p>The English win if they hold the road at the end of turn 15; otherwise the French do. The English hold it while any unit of theirs is within 6″ of it.</p>
  </briefing>
  <objective id="road" name="the road" points="1" within="6"/>
  <side id="english" name="English" letter="E" colour="#c01c28" goal="hold">
    <command id="english-host" name="English host">
      <unit id="E1" type="mounted" general="yes"/>
      <unit id="E2" type="mounted"/>
      <unit id="E3" type="mounted"/>
      <unit id="E4" type="mounted"/>
      <unit id="E5" type="men-at-arms"/>
      <unit id="E6" type="men-at-arms"/>
      <unit id="E7" type="bowmen" name="Longbowmen"/>
      <unit id="E8" type="bowmen" name="Longbowmen"/>
    </command>
  </side>
  <side id="french" name="French" letter="F" colour="#1c71d8">
    <command id="french-host" name="French host">
      <unit id="F1" type="mounted" general="yes"/>
      <unit id="F2" type="mounted"/>
      <unit id="F3" type="mounted"/>
      <unit id="F4" type="mounted"/>
      <unit id="F5" type="mounted"/>
      <unit id="F6" type="mounted"/>
      <unit id="F7" type="yeomen" name="Levy"/>
      <unit id="F8" type="yeomen" name="Levy"/>
      <unit id="F9" type="yeomen" name="Levy"/>
      <unit id="F10" type="yeomen" name="Levy"/>
      <unit id="F11" type="bowmen" name="Crossbowmen"/>
      <unit id="F12" type="bowmen" name="Crossbowmen"/>
    </command>
  </side>
  <field width="60" depth="48" unit="in" south="french">
    <terrain kind="wood" points="0,16 13,16 13,32 0,32"/>
    <terrain kind="marsh" points="45,16 51,16 51,32 45,32"/>
    <terrain kind="road" width="2" points="30,0 30,48"/>
    <place id="F2" x="10" y="6" facing="0"/>
    <place id="F3" x="18" y="6" facing="0"/>
    <place id="F1" x="26" y="6" facing="0"/>
    <place id="F4" x="34" y="6" facing="0"/>
    <place id="F5" x="42" y="6" facing="0"/>
    <place id="F6" x="50" y="6" facing="0"/>
    <place id="F7" x="10" y="2" facing="0"/>
    <place id="F8" x="18" y="2" facing="0"/>
    <place id="F11" x="26" y="2" facing="0"/>
    <place id="F12" x="34" y="2" facing="0"/>
    <place id="F9" x="42" y="2" facing="0"/>
    <place id="F10" x="50" y="2" facing="0"/>
    <place id="E7" x="26" y="30" facing="180"/>
    <place id="E8" x="34" y="30" facing="180"/>
    <place id="E5" x="26" y="34" facing="180"/>
    <place id="E6" x="34" y="34" facing="180"/>
    <place id="E2" x="18" y="42" facing="180"/>
    <place id="E1" x="26" y="42" facing="180"/>
    <place id="E3" x="34" y="42" facing="180"/>
    <place id="E4" x="42" y="42" facing="180"/>
    <place id="road" x="30" y="24" facing="0"/>
  </field>
</scenario>
