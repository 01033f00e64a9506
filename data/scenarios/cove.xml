<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="cove" rules="cove" title="Smugglers’ Cove" first="revenue" turns="6"
          summary="The Revenue surprises a landing by moonlight: a half-hour skirmish, made with the rules for any other game.">
  <briefing title="Set-up">
    <p>Play on a table 24″ square, with the sea along one edge. Put the boat at the middle of the waterline, the brandy 8″ inland from it, and six or more rocks and huts where the players like.</p>
    <p>The smugglers start within 4″ of the boat or the brandy. The Revenue starts on the inland edge and moves first; its second gang comes on from either side edge in turn 2.</p>
  </briefing>
  <briefing title="Victory">
    <p>A side that loses three of its five units is beaten. Otherwise count up after turn 6: the value of every enemy lost, 4 for the brandy and 2 for the boat. A side holds one if only it has a unit within 2″. It takes a lead of 2 to win.</p>
  </briefing>
  <objective id="brandy" name="the brandy" points="4" within="2"/>
  <objective id="boat" name="the boat" points="2" within="2"/>
  <side id="revenue" name="Revenue" letter="R" colour="#1c71d8">
    <command id="patrol" name="The patrol">
      <unit id="R1" type="captain" name="Riding officer" general="yes"/>
      <unit id="R2" type="marksman"/>
      <unit id="R3" type="marksman"/>
      <unit id="R4" type="gang" name="Dragoons"/>
      <unit id="R5" type="gang" name="Tidesmen" arrives="2"/>
    </command>
  </side>
  <side id="smugglers" name="Smugglers" letter="S" colour="#c01c28">
    <command id="crew" name="The crew">
      <unit id="S1" type="captain" name="Skipper" general="yes"/>
      <unit id="S2" type="marksman" name="Lookout"/>
      <unit id="S3" type="gang" name="Tubmen"/>
      <unit id="S4" type="gang" name="Boatmen"/>
      <unit id="S5" type="swivel-gun"/>
    </command>
  </side>
  <field width="24" depth="24" unit="in" south="smugglers">
    <terrain kind="lake" name="The sea" points="0,0 24,0 24,2 0,2"/>
    <terrain kind="town" name="Hut" points="4,11 7,11 7,14 4,14"/>
    <terrain kind="town" name="Hut" points="17,13 20,13 20,16 17,16"/>
    <terrain kind="rough" name="Rocks" points="3,4 6,4 6,6 4,7"/>
    <terrain kind="rough" name="Rocks" points="18,5 21,4 21,7 19,8"/>
    <terrain kind="rough" name="Rocks" points="8,16 10,15 11,17 9,18"/>
    <terrain kind="rough" name="Rocks" points="13,17 15,16 16,18 14,19"/>
    <terrain kind="town" name="Net sheds" points="8.5,12.5 15.5,12.5 15.5,14.5 8.5,14.5"/>
    <place id="R2" x="7" y="23" facing="180"/>
    <place id="R4" x="10" y="23" facing="180"/>
    <place id="R1" x="13" y="23" facing="180"/>
    <place id="R3" x="16" y="23" facing="180"/>
    <place id="R5" x="1" y="18" facing="90"/>
    <place id="S1" x="12" y="8" facing="0"/>
    <place id="S2" x="10" y="12" facing="0"/>
    <place id="S3" x="13" y="12" facing="0"/>
    <place id="S4" x="10" y="9" facing="0"/>
    <place id="S5" x="14.5" y="10" facing="0"/>
    <place id="brandy" x="12" y="10" facing="0"/>
    <place id="boat" x="12" y="2" facing="0"/>
  </field>
</scenario>
