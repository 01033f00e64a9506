<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="cove" rules="cove" title="Smugglers’ Cove" first="revenue" turns="6"
          summary="The Revenue surprises a landing by moonlight: a half-hour skirmish, made with the rules for any other game.">
  <briefing title="Set-up">
    <p>Play on a table 24″ square, with the sea along one edge. Put the boat at the middle of the waterline, the brandy 8″ inland from it, and six or more rocks and huts where the players like.</p>
    <p>The smugglers start within 4″ of the boat or the brandy. The Revenue starts on the inland edge and moves first; its second gang comes on from either side edge in turn 2.</p>
  </briefing>
  <briefing title="Victory">
    <p>A side that loses three of its five units is beaten. Otherwise count up after turn 6: the value of every enemy lost, 4 for the brandy and 2 for the boat. A side holds one if only it has a unit within 2″. It takes a lead of 2 to win.</p>
  </briefing>
  <objective id="brandy" name="the brandy" points="4"/>
  <objective id="boat" name="the boat" points="2"/>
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
</scenario>
