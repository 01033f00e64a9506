<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="one-hour-retinues" rules="one-hour-retinues" title="The Hill Above the Village" first="english" turns="15"
          summary="Six units a side fight for a hill, with dice for orders and One-Hour hits.">
  <briefing title="Set-up">
    <p>Play on a table 48″ by 36″, with a hill in the middle. Each army starts within 6″ of its own long edge.</p>
  </briefing>
  <briefing title="Victory">
    <p>Count up after turn 15: 1 for every enemy unit lost, and 3 for the hill. A side holds it if only it has a unit within 4″.</p>
  </briefing>
  <objective id="hill" name="the hill" points="3" within="4"/>
  <side id="english" name="English" letter="E" colour="#1c71d8">
    <command id="english-army" name="The English army">
      <unit id="E1" type="bowmen"/>
      <unit id="E2" type="men-at-arms" general="yes"/>
      <unit id="E3" type="men-at-arms"/>
      <unit id="E4" type="yeomen"/>
      <unit id="E5" type="bowmen"/>
      <unit id="E6" type="mounted"/>
    </command>
  </side>
  <side id="french" name="French" letter="F" colour="#c01c28">
    <command id="french-army" name="The French army">
      <unit id="F1" type="bowmen"/>
      <unit id="F2" type="men-at-arms" general="yes"/>
      <unit id="F3" type="yeomen"/>
      <unit id="F4" type="yeomen"/>
      <unit id="F5" type="mounted"/>
      <unit id="F6" type="mounted"/>
    </command>
  </side>
  <field width="48" depth="36" unit="in" south="english">
    <terrain kind="hill" points="18,14 30,14 31,21 17,22"/>
    <terrain kind="town" name="The village" points="38,14 45,14 45,20 38,20"/>
    <terrain kind="wood" points="2,14 9,13 10,21 3,22"/>
    <place id="E1" x="9" y="6" facing="0"/>
    <place id="E2" x="21" y="6" facing="0"/>
    <place id="E3" x="27" y="6" facing="0"/>
    <place id="E4" x="15" y="6" facing="0"/>
    <place id="E5" x="33" y="6" facing="0"/>
    <place id="E6" x="41" y="6" facing="0"/>
    <place id="F1" x="39" y="30" facing="180"/>
    <place id="F2" x="27" y="30" facing="180"/>
    <place id="F3" x="21" y="30" facing="180"/>
    <place id="F4" x="33" y="30" facing="180"/>
    <place id="F5" x="14" y="30" facing="180"/>
    <place id="F6" x="7" y="30" facing="180"/>
    <place id="hill" x="24" y="18" facing="0"/>
  </field>
</scenario>
