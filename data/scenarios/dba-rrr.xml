<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="dba-rrr" rules="dba-rrr" title="The relief of the bridge" first="ducal"
          summary="An imaginary battle of pike and shot: a ducal army strong in horse tries to break through the foot of the Estates.">
  <briefing title="Set-up">
    <p>The Estates are besieging the Duke’s last bridge, and turn to meet the army sent to relieve it. Each side is twelve elements, a camp and a general on a stand of his own. You need the DBA 2.2 rulebook and the DBA-RRR extension.</p>
    <p>Throw for the invader, adding aggression: 3 for the Ducal army and 2 for the Estates. The invader has the first bound. If you do not throw, the Ducal army has it.</p>
  </briefing>
  <briefing title="Terrain">
    <p>Play on a table 24″ square for 15 mm figures. A road runs between the camps. Hedged fields cover one flank and a copse stands on the other; both are bad going. A low ridge crosses the defender’s centre.</p>
  </briefing>
  <briefing title="Special rules">
    <p>Each general starts with the first element of his army, adds 1 to it in melee or when it is shot at, and shares its fate. Leaving an element or joining one costs 1 PIP. On his own he has a free PIP in every bound, but cannot shoot or move into contact.</p>
  </briefing>
  <briefing title="Victory">
    <p>An army loses when, as a bound ends, it has lost its general or four elements, and more elements than its enemy. Camp followers do not count, but a camp in enemy hands counts as two.</p>
  </briefing>
  <side id="ducal" name="Ducal" letter="D" colour="#a51d2d" aggression="3">
    <command id="duke" name="The Duke">
      <unit id="D1" type="Pi" name="Life guard" general="yes"/>
      <unit id="D2" type="Pi" name="Cuirassiers"/>
      <unit id="D3" type="Kn" name="Lancers"/>
      <unit id="D4" type="LH" name="Hussars"/>
      <unit id="D5" type="Pk"/>
      <unit id="D6" type="Pk"/>
      <unit id="D7" type="Sh" name="Musketeers"/>
      <unit id="D8" type="Sh" name="Musketeers"/>
      <unit id="D9" type="Sh" name="Musketeers"/>
      <unit id="D10" type="Dr"/>
      <unit id="D11" type="Sk" name="Forlorn hope"/>
      <unit id="D12" type="Gun" name="Falconets"/>
      <unit id="D13" type="camp" name="Camp"/>
    </command>
  </side>
  <side id="estates" name="Estates" letter="E" colour="#26a269" aggression="2">
    <command id="marshal" name="The Marshal">
      <unit id="E1" type="Pi" name="Marshal’s horse" general="yes"/>
      <unit id="E2" type="Cv" name="Carbineers"/>
      <unit id="E3" type="Pk"/>
      <unit id="E4" type="Pk"/>
      <unit id="E5" type="Pk"/>
      <unit id="E6" type="Pk"/>
      <unit id="E7" type="Sh" name="Musketeers"/>
      <unit id="E8" type="Sh" name="Musketeers"/>
      <unit id="E9" type="Sh" name="Musketeers"/>
      <unit id="E10" type="Bd" name="Sword and buckler"/>
      <unit id="E11" type="Sk" name="Fowlers"/>
      <unit id="E12" type="Can" name="Siege cannon"/>
      <unit id="E13" type="camp" name="Camp"/>
    </command>
  </side>
</scenario>
