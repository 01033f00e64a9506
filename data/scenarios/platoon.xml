<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="platoon" rules="platoon" title="The Orchard Farm" first="green" turns="6"
          summary="Two platoons probe towards a farm: a twentieth-century starter game with a bag of dice, pins and reserves.">
  <briefing title="Set-up">
    <p>Play on a table 60″ by 48″, with a farm in the middle and an orchard on either side. Each platoon starts within 10″ of its own long edge, with one section in reserve, which throws to come on from turn 2.</p>
  </briefing>
  <briefing title="Victory">
    <p>Count up after turn 6: the points of every enemy unit lost, and 15 for the farm. A side holds it if only it has a unit within 4″.</p>
  </briefing>
  <objective id="farm" name="the farm" points="15" within="4"/>
  <side id="green" name="Green" letter="G" colour="#1c71d8">
    <command id="green-platoon" name="First platoon">
      <unit id="G1" type="rifles"/>
      <unit id="G2" type="rifles"/>
      <unit id="G3" type="recruits"/>
      <unit id="G4" type="gunners"/>
      <unit id="G5" type="officer" general="yes"/>
      <unit id="G6" type="assault" status="off-table"/>
    </command>
  </side>
  <side id="grey" name="Grey" letter="Y" colour="#c01c28">
    <command id="grey-platoon" name="Second platoon">
      <unit id="Y1" type="rifles"/>
      <unit id="Y2" type="rifles"/>
      <unit id="Y3" type="recruits"/>
      <unit id="Y4" type="gunners"/>
      <unit id="Y5" type="officer" general="yes"/>
      <unit id="Y6" type="assault" status="off-table"/>
    </command>
  </side>
  <field width="60" depth="48" unit="in" south="green">
    <terrain kind="town" points="26,21 34,21 34,27 26,27"/>
    <terrain kind="wood" name="Orchard" points="8,19 18,18 19,25 9,26"/>
    <terrain kind="wood" name="Orchard" points="42,23 51,22 52,29 41,30"/>
    <terrain kind="road" width="2" points="0,33 30,30 60,33"/>
    <place id="G1" x="20" y="10" facing="0"/>
    <place id="G2" x="38" y="10" facing="0"/>
    <place id="G3" x="10" y="10" facing="0"/>
    <place id="G4" x="46" y="10" facing="0"/>
    <place id="G5" x="29" y="10" facing="0"/>
    <place id="G6" x="52" y="4" facing="0"/>
    <place id="Y1" x="40" y="38" facing="180"/>
    <place id="Y2" x="22" y="38" facing="180"/>
    <place id="Y3" x="50" y="38" facing="180"/>
    <place id="Y4" x="14" y="38" facing="180"/>
    <place id="Y5" x="31" y="38" facing="180"/>
    <place id="Y6" x="8" y="44" facing="180"/>
    <place id="farm" x="30" y="24" facing="0"/>
  </field>
</scenario>
