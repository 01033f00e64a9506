<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="chevauchee" rules="one-hour" title="Chevauchée" first="english" turns="12"
          summary="Three English forces, one with the plunder, make for their ships. The French try to stop them.">
  <briefing title="The raid">
    <p>The English have burnt their way across Normandy, and their ships wait beyond the Somme. Three French armies are closing on the crossings.</p>
    <p>After the Hundred Years War campaign of the “Grid based wargaming” blog. The map, the armies, the terrain tables and the turn limit are Montjoy’s own.</p>
  </briefing>
  <campaign columns="6" rows="4" carry="nothing" defences="yes" reserves="3" attrition="3"
            battle-turns="15" supplied="bowmen yeomen"
            deployment="The defender chooses an edge and deploys half its army. The attacker deploys its whole army, in two lines. The defender then deploys the other half behind the first.">
    <square at="a1" terrain="sea"/>
    <square at="b1" terrain="sea"/>
    <square at="c1" terrain="marsh" name="Cayeux"/>
    <square at="d1" terrain="river" name="Blanchetaque"/>
    <square at="e1" terrain="port" name="Le Crotoy" goal="english"/>
    <square at="f1" terrain="woods" name="Crécy"/>
    <square at="a2" terrain="sea"/>
    <square at="b2" terrain="hills" name="Caux"/>
    <square at="c2" terrain="woods" name="Eu"/>
    <square at="d2" terrain="fields" name="Oisemont"/>
    <square at="e2" terrain="town" name="Abbeville"/>
    <square at="f2" terrain="open" name="Ponthieu"/>
    <square at="a3" terrain="fields" name="Lisieux"/>
    <square at="b3" terrain="town" name="Rouen"/>
    <square at="c3" terrain="open" name="Bray"/>
    <square at="d3" terrain="hills" name="Poix"/>
    <square at="e3" terrain="fields" name="Airaines"/>
    <square at="f3" terrain="town" name="Amiens"/>
    <square at="a4" terrain="open" name="Neubourg"/>
    <square at="b4" terrain="river" name="Vernon"/>
    <square at="c4" terrain="woods" name="Lyons"/>
    <square at="d4" terrain="fields" name="Vexin"/>
    <square at="e4" terrain="castle" name="Beauvais"/>
    <square at="f4" terrain="open" name="Santerre"/>
  </campaign>
  <side id="english" name="English" letter="E" colour="#c01c28" moves-on="3" per-force="1" per-baggage="1">
    <command id="prince" name="Prince" square="b3">
      <unit id="E1" type="men-at-arms" leader="The Prince of Wales" general="yes"/>
      <unit id="E2" type="mounted"/>
      <unit id="E3" type="men-at-arms"/>
      <unit id="E4" type="bowmen" name="Longbowmen"/>
      <unit id="E5" type="bowmen" name="Longbowmen"/>
      <unit id="E6" type="yeomen"/>
    </command>
    <command id="king" name="King" square="a3">
      <unit id="E7" type="men-at-arms" leader="King Edward" general="yes"/>
      <unit id="E8" type="mounted"/>
      <unit id="E9" type="men-at-arms"/>
      <unit id="E10" type="bowmen" name="Longbowmen"/>
      <unit id="E11" type="bowmen" name="Longbowmen"/>
      <unit id="E12" type="yeomen"/>
    </command>
    <command id="arundel" name="Arundel" square="b4">
      <unit id="E13" type="men-at-arms" leader="The Earl of Arundel" general="yes"/>
      <unit id="E14" type="mounted"/>
      <unit id="E15" type="bowmen" name="Longbowmen"/>
      <unit id="E16" type="bowmen" name="Longbowmen"/>
      <unit id="E17" type="yeomen"/>
      <unit id="E18" type="yeomen"/>
    </command>
    <command id="baggage" name="Baggage" square="a3" baggage="yes" escort="king"/>
  </side>
  <side id="french" name="French" letter="F" colour="#1c71d8" moves-on="4" per-force-stopped="1"
        per-baggage-stopped="1">
    <command id="philip" name="Philip" square="e4">
      <unit id="F1" type="mounted" leader="King Philip" general="yes"/>
      <unit id="F2" type="mounted"/>
      <unit id="F3" type="mounted"/>
      <unit id="F4" type="men-at-arms"/>
      <unit id="F5" type="bowmen" name="Crossbowmen"/>
      <unit id="F6" type="yeomen" name="Levy"/>
    </command>
    <command id="alencon" name="Alençon" square="f3">
      <unit id="F7" type="mounted" leader="The Count of Alençon" general="yes"/>
      <unit id="F8" type="mounted"/>
      <unit id="F9" type="mounted"/>
      <unit id="F10" type="bowmen" name="Crossbowmen"/>
      <unit id="F11" type="bowmen" name="Crossbowmen"/>
      <unit id="F12" type="yeomen" name="Levy"/>
    </command>
    <command id="godemar" name="Godemar" square="d2">
      <unit id="F13" type="men-at-arms" leader="Godemar du Fay" general="yes"/>
      <unit id="F14" type="mounted"/>
      <unit id="F15" type="men-at-arms"/>
      <unit id="F16" type="bowmen" name="Crossbowmen"/>
      <unit id="F17" type="yeomen" name="Levy"/>
      <unit id="F18" type="yeomen" name="Levy"/>
    </command>
  </side>
</scenario>
