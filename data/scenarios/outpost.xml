<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="outpost" rules="outpost" title="The Relay Station" first="garrison" turns="5"
          summary="Two patrols race for a relay station on a far world: a starter skirmish of throws to hit, to wound and to save.">
  <briefing title="Set-up">
    <p>Play on a table 44″ by 30″, with the station in the middle and ruins on either side. Each patrol starts within 5″ of its own long edge.</p>
  </briefing>
  <briefing title="Victory">
    <p>Count up after turn 5: the points of every enemy unit lost, and 12 for the station. A side holds it if only it has a unit within 3″.</p>
  </briefing>
  <objective id="station" name="the station" points="12" within="3"/>
  <side id="garrison" name="Garrison" letter="G" colour="#1c71d8">
    <command id="garrison-patrol" name="The patrol">
      <unit id="G1" type="troopers"/>
      <unit id="G2" type="troopers" gear="Drilled"/>
      <unit id="G3" type="heavies" general="yes"/>
      <unit id="G4" type="walker"/>
    </command>
  </side>
  <side id="reavers" name="Reavers" letter="R" colour="#c01c28">
    <command id="reaver-band" name="The band">
      <unit id="R1" type="raiders"/>
      <unit id="R2" type="raiders" gear="Shields"/>
      <unit id="R3" type="heavies" general="yes"/>
      <unit id="R4" type="walker"/>
    </command>
  </side>
  <field width="44" depth="30" unit="in" south="garrison">
    <terrain kind="town" points="19,12 25,12 25,18 19,18"/>
    <terrain kind="town" name="Ruins" points="5,11 12,11 12,16 5,16"/>
    <terrain kind="town" name="Ruins" points="32,14 39,14 39,19 32,19"/>
    <place id="G1" x="12" y="5" facing="0"/>
    <place id="G2" x="30" y="5" facing="0"/>
    <place id="G3" x="21" y="5" facing="0"/>
    <place id="G4" x="38" y="5" facing="0"/>
    <place id="R1" x="32" y="25" facing="180"/>
    <place id="R2" x="14" y="25" facing="180"/>
    <place id="R3" x="23" y="25" facing="180"/>
    <place id="R4" x="6" y="25" facing="180"/>
    <place id="station" x="22" y="15" facing="0"/>
  </field>
</scenario>
