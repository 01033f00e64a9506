<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="relief" rules="one-hour" title="The relief column" first="english" turns="8"
          summary="A column must bring its wagons to a besieged garrison before the food runs out.">
  <briefing title="The siege">
    <p>The castle has food for as long as the campaign lasts. Its garrison never marches, but may sally as a reserve against the siege lines. If it is beaten within its walls, it surrenders.</p>
  </briefing>
  <campaign columns="6" rows="3" carry="losses" reserves="4" battle-turns="15"
            deployment="The defender chooses an edge and deploys half its army. The attacker deploys its whole army, in two lines. The defender then deploys the other half behind the first.">
    <square at="a1" terrain="hills" name="The Downs"/>
    <square at="b1" terrain="woods" name="Chestnut wood"/>
    <square at="c1" terrain="mountains"/>
    <square at="d1" terrain="hills" name="The Pass"/>
    <square at="e1" terrain="woods" name="Hermitage"/>
    <square at="f1" terrain="mountains"/>
    <square at="a2" terrain="town" name="Market town"/>
    <square at="b2" terrain="fields" name="Vineyards"/>
    <square at="c2" terrain="river" name="Stone bridge"/>
    <square at="d2" terrain="open" name="Heath"/>
    <square at="e2" terrain="open" name="Siege lines"/>
    <square at="f2" terrain="castle" name="Castle" goal="english"/>
    <square at="a3" terrain="fields" name="Abbey lands"/>
    <square at="b3" terrain="marsh" name="Osier beds"/>
    <square at="c3" terrain="river" name="Mill ford"/>
    <square at="d3" terrain="woods" name="Oak wood"/>
    <square at="e3" terrain="fields" name="Orchards"/>
    <square at="f3" terrain="marsh" name="Fishponds"/>
  </campaign>
  <side id="english" name="English" letter="E" colour="#c01c28" moves-on="2" per-force="1" per-baggage="3">
    <command id="van" name="Vanguard" square="b2">
      <unit id="E1" type="mounted" leader="The Marshal" general="yes"/>
      <unit id="E2" type="mounted"/>
      <unit id="E3" type="bowmen" name="Longbowmen"/>
      <unit id="E4" type="bowmen" name="Longbowmen"/>
      <unit id="E5" type="yeomen"/>
    </command>
    <command id="column" name="Column" square="a2">
      <unit id="E6" type="men-at-arms" leader="The Seneschal" general="yes"/>
      <unit id="E7" type="men-at-arms"/>
      <unit id="E8" type="bowmen" name="Longbowmen"/>
      <unit id="E9" type="bowmen" name="Longbowmen"/>
      <unit id="E10" type="yeomen"/>
    </command>
    <command id="wagons" name="Wagons" square="a2" baggage="yes" escort="column"/>
    <command id="garrison" name="Garrison" square="f2" fixed="yes">
      <unit id="E11" type="men-at-arms" leader="The Castellan" general="yes"/>
      <unit id="E12" type="bowmen" name="Longbowmen"/>
      <unit id="E13" type="yeomen"/>
    </command>
  </side>
  <side id="french" name="French" letter="F" colour="#1c71d8" moves-on="4" per-force-stopped="1"
        per-baggage-stopped="3">
    <command id="besiegers" name="Besiegers" square="e2">
      <unit id="F1" type="men-at-arms" leader="The Constable" general="yes"/>
      <unit id="F2" type="mounted"/>
      <unit id="F3" type="men-at-arms"/>
      <unit id="F4" type="bowmen" name="Crossbowmen"/>
      <unit id="F5" type="bowmen" name="Crossbowmen"/>
      <unit id="F6" type="yeomen" name="Levy"/>
    </command>
    <command id="outriders" name="Outriders" square="d3">
      <unit id="F7" type="mounted" leader="The Captain" general="yes"/>
      <unit id="F8" type="mounted"/>
      <unit id="F9" type="mounted"/>
      <unit id="F10" type="bowmen" name="Crossbowmen"/>
    </command>
  </side>
</scenario>
