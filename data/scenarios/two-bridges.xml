<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="two-bridges" rules="one-hour" title="Two bridges" first="english" turns="15"
          summary="Prince Riddick must take both crossings of a river from Baron Bechard.">
  <briefing title="Set-up">
    <p>A river divides the table, with one stone bridge and one of wood. The French defend one bank. The English start at the far edge of the other, and move first.</p>
  </briefing>
  <briefing title="Terrain">
    <p>The bridges are the only way across. A unit that defends one holds terrain.</p>
    <p>A road crosses each bridge. The stone one is on the English left.</p>
  </briefing>
  <briefing title="Special rules">
    <p>Before play each side throws an average die (2, 3, 3, 4, 4, 5), and places that many lots of stakes or pavises, one to a unit. Stakes count as terrain in melee, and pavises as cover from shooting. A unit that moves leaves them behind.</p>
  </briefing>
  <briefing title="Victory">
    <p>The English win if they hold both bridges at the end of turn 15; otherwise the French do. The English hold a bridge while a unit of theirs is at its middle.</p>
  </briefing>
  <objective id="stone-bridge" name="the stone bridge" points="1" within="1"/>
  <objective id="wooden-bridge" name="the wooden bridge" points="1" within="1"/>
  <side id="english" name="English" letter="E" colour="#c01c28" goal="hold" defences-due="yes">
    <command id="riddick" name="Prince Riddick">
      <unit id="E1" type="mounted" leader="Prince Riddick" general="yes"/>
      <unit id="E2" type="men-at-arms"/>
      <unit id="E3" type="men-at-arms"/>
      <unit id="E4" type="men-at-arms"/>
      <unit id="E5" type="bowmen" name="Longbowmen"/>
      <unit id="E6" type="bowmen" name="Longbowmen"/>
      <unit id="E7" type="bowmen" name="Longbowmen"/>
      <unit id="E8" type="yeomen"/>
      <unit id="E9" type="yeomen"/>
    </command>
  </side>
  <side id="french" name="French" letter="F" colour="#1c71d8" defences-due="yes">
    <command id="bechard" name="Baron Bechard">
      <unit id="F1" type="men-at-arms" leader="Baron Bechard" general="yes"/>
      <unit id="F2" type="men-at-arms"/>
      <unit id="F3" type="men-at-arms"/>
      <unit id="F4" type="men-at-arms"/>
      <unit id="F5" type="yeomen" name="Levy"/>
      <unit id="F6" type="bowmen" name="Crossbowmen"/>
      <unit id="F7" type="bowmen" name="Crossbowmen"/>
      <unit id="F8" type="bowmen" name="Crossbowmen"/>
    </command>
  </side>
  <field width="60" depth="48" unit="in" south="english">
    <terrain kind="river" width="3" points="0,27 10,28 22,28 30,29 38,28 50,28 60,27"/>
    <terrain kind="road" width="2" points="16,0 16,48"/>
    <terrain kind="road" width="2" points="44,0 44,48"/>
    <terrain kind="bridge" width="4" points="16,26 16,30"/>
    <terrain kind="bridge" width="4" points="44,26 44,30"/>
    <place id="E5" x="8" y="8" facing="0"/>
    <place id="E2" x="16" y="8" facing="0"/>
    <place id="E6" x="26" y="8" facing="0"/>
    <place id="E3" x="34" y="8" facing="0"/>
    <place id="E4" x="44" y="8" facing="0"/>
    <place id="E7" x="52" y="8" facing="0"/>
    <place id="E8" x="16" y="4" facing="0"/>
    <place id="E1" x="30" y="4" facing="0"/>
    <place id="E9" x="44" y="4" facing="0"/>
    <place id="F2" x="16" y="30" facing="180"/>
    <place id="F3" x="44" y="30" facing="180"/>
    <place id="F6" x="7" y="32" facing="180"/>
    <place id="F7" x="30" y="32" facing="180"/>
    <place id="F8" x="53" y="32" facing="180"/>
    <place id="F4" x="16" y="38" facing="180"/>
    <place id="F1" x="30" y="38" facing="180"/>
    <place id="F5" x="44" y="38" facing="180"/>
    <place id="stone-bridge" x="17.5" y="28" facing="0"/>
    <place id="wooden-bridge" x="42.5" y="28" facing="0"/>
  </field>
</scenario>
