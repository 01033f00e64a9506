<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="jak" rules="card-sequence" title="The attack on Jak" first="sinclair"
          summary="Sir John Sinclair marches on Baron Luger’s town. The cards say who acts, so it suits one player.">
  <briefing title="Set-up">
    <p>Put the town of Jak near one edge of the table. Baron Luger’s archers L5 start inside it, in cover, and the rest of his men form up around it. His foot units have 3 stands to Sir John’s 4.</p>
    <p>Sir John Sinclair comes on from the far edge, out of bowshot, and draws first.</p>
  </briefing>
  <briefing title="Each card">
    <p>The sides draw in turn from decks that are never shuffled. The troops on the card move 10″ or fire up to 15″. The other side may respond with any unit, firing, evading or moving, for 1 Reaction Point (RP) each time. Then melees are fought.</p>
    <p>After a card for mounted knights, the other side has its administration. It may take hits off at 1 RP each; then every 3 hits on a unit cost it a stand, and the side gains 3 RP. Stands are lost at no other time.</p>
  </briefing>
  <briefing title="Victory">
    <p>Each side starts with 10 victory points, and loses 1 for every failed morale check and lost melee. End the game when the matter seems settled, and say who holds the town, which is worth 5. The higher total wins.</p>
  </briefing>
  <side id="sinclair" name="Sinclair" letter="S" colour="#1c71d8">
    <command id="sinclair-1" name="Sinclair’s first contingent">
      <unit id="S1" type="commander" leader="Sir John Sinclair" general="yes"/>
      <unit id="S2" type="mounted-knights"/>
      <unit id="S3" type="foot-knights"/>
      <unit id="S4" type="men-at-arms"/>
      <unit id="S5" type="bows"/>
      <unit id="S6" type="untrained"/>
    </command>
    <command id="sinclair-2" name="Sinclair’s second contingent">
      <unit id="S7" type="mounted-knights"/>
      <unit id="S8" type="foot-knights"/>
      <unit id="S9" type="men-at-arms"/>
      <unit id="S10" type="bows"/>
      <unit id="S11" type="untrained"/>
    </command>
  </side>
  <side id="luger" name="Luger" letter="L" colour="#c01c28">
    <command id="luger-1" name="Luger’s first contingent">
      <unit id="L1" type="commander" leader="Baron Luger" general="yes"/>
      <unit id="L2" type="mounted-knights"/>
      <unit id="L3" type="foot-knights" stands="3"/>
      <unit id="L4" type="men-at-arms" stands="3"/>
      <unit id="L5" type="bows" stands="3" name="Town archers" cover="yes"/>
      <unit id="L6" type="untrained" stands="3"/>
    </command>
    <command id="luger-2" name="Luger’s second contingent">
      <unit id="L7" type="mounted-knights"/>
      <unit id="L8" type="foot-knights" stands="3"/>
      <unit id="L9" type="men-at-arms" stands="3"/>
      <unit id="L10" type="bows" stands="3"/>
      <unit id="L11" type="untrained" stands="3"/>
    </command>
  </side>
  <objective id="town" name="Jak" points="5" holder="luger"/>
</scenario>
