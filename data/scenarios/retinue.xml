<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="retinue" rules="retinue" title="The Mill at the Ford" first="abbey" turns="10"
          summary="Two neighbours take their quarrel over a mill into the field: a starter game of dice for orders, and courage tests.">
  <briefing title="Set-up">
    <p>Play on a table 48″ by 36″, with the mill in the middle, a wood on each flank and a low hill. Each retinue starts within 8″ of its own long edge.</p>
  </briefing>
  <briefing title="Victory">
    <p>A retinue that loses three quarters of its units is beaten. Otherwise count up after turn 10: the points of every enemy unit lost, and 6 for the mill. A side holds it if only it has a unit within 3″.</p>
  </briefing>
  <objective id="mill" name="the mill" points="6" within="3"/>
  <side id="abbey" name="Abbey" letter="A" colour="#1c71d8">
    <command id="abbey-retinue" name="The abbot’s men">
      <unit id="A1" type="archers"/>
      <unit id="A2" type="archers"/>
      <unit id="A3" type="serjeants" gear="Veterans"/>
      <unit id="A4" type="knights" general="yes"/>
      <unit id="A5" type="foragers"/>
      <unit id="A6" type="foragers"/>
    </command>
  </side>
  <side id="baron" name="Baron" letter="B" colour="#c01c28">
    <command id="baron-retinue" name="The baron’s men">
      <unit id="B1" type="serjeants"/>
      <unit id="B2" type="serjeants"/>
      <unit id="B3" type="crossbowmen"/>
      <unit id="B4" type="riders"/>
      <unit id="B5" type="foragers"/>
      <unit id="B6" type="knights" general="yes"/>
    </command>
  </side>
  <field width="48" depth="36" unit="in" south="abbey">
    <terrain kind="town" points="21,15 27,15 27,21 21,21"/>
    <terrain kind="wood" points="2,14 9,12 11,19 7,24 2,22"/>
    <terrain kind="wood" points="39,13 46,14 46,22 40,24 37,18"/>
    <terrain kind="hill" points="28,23 35,22 36,26 29,27"/>
    <place id="A1" x="12" y="8" facing="0"/>
    <place id="A2" x="18" y="8" facing="0"/>
    <place id="A3" x="24" y="8" facing="0"/>
    <place id="A4" x="31" y="8" facing="0"/>
    <place id="A5" x="5" y="8" facing="0"/>
    <place id="A6" x="42" y="8" facing="0"/>
    <place id="B1" x="13" y="28" facing="180"/>
    <place id="B2" x="19" y="28" facing="180"/>
    <place id="B3" x="25" y="28" facing="180"/>
    <place id="B4" x="6" y="28" facing="180"/>
    <place id="B5" x="42" y="28" facing="180"/>
    <place id="B6" x="34" y="28" facing="180"/>
    <place id="mill" x="24" y="18" facing="0"/>
  </field>
</scenario>
