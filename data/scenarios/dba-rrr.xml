<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="dba-rrr" rules="dba-rrr" title="The relief of the bridge" first="ducal"
          summary="An imaginary battle of pike and shot: a ducal army strong in horse tries to break through the foot of the Estates.">
  <briefing title="Set-up">
    <p>The Estates are besieging the Duke’s last bridge, and turn to meet the army sent to relieve it. Each side is twelve elements, a camp and a general on a stand of his own. You need the DBA 2.2 rulebook and the DBA-RRR extension.</p>
    <p>Throw for the invader, adding aggression: 3 for the Ducal army and 2 for the Estates. The invader has the first bound. If you do not throw, the Ducal army has it.</p>
    <p>The lines begin 12″ apart, with each camp on its own edge. Both have their artillery on the road, their pikes two deep among the shot, and their horse on the side of the copse. The Duke’s life guard is in reserve.</p>
  </briefing>
  <briefing title="Terrain">
    <p>The usual table is 24″ square. A road runs between the camps. Hedged fields cover the Ducal left flank and a copse stands on the right; both are bad going. A low ridge crosses the Estates’ centre.</p>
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
  <field width="600" depth="600" unit="mm" south="ducal">
    <terrain kind="hill" points="170,460 195,425 405,425 430,460 405,495 195,495"/>
    <terrain kind="rough" points="10,230 115,230 115,370 10,370"/>
    <terrain kind="wood" points="495,275 530,245 580,260 590,310 565,350 515,345"/>
    <terrain kind="road" width="20" points="300,40 300,560"/>
    <terrain kind="camp" points="260,0 340,0 340,40 260,40"/>
    <terrain kind="camp" points="260,560 340,560 340,600 260,600"/>
    <place id="D11" x="100" y="150" facing="0"/>
    <place id="D10" x="140" y="150" facing="0"/>
    <place id="D7" x="180" y="150" facing="0"/>
    <place id="D5" x="220" y="150" facing="0"/>
    <place id="D8" x="260" y="150" facing="0"/>
    <place id="D12" x="300" y="150" facing="0"/>
    <place id="D9" x="340" y="150" facing="0"/>
    <place id="D2" x="380" y="150" facing="0"/>
    <place id="D3" x="420" y="150" facing="0"/>
    <place id="D4" x="460" y="150" facing="0"/>
    <place id="D6" x="220" y="135" facing="0"/>
    <place id="D1" x="380" y="100" facing="0"/>
    <place id="D13" x="300" y="40" facing="0"/>
    <place id="E11" x="100" y="450" facing="180"/>
    <place id="E10" x="140" y="450" facing="180"/>
    <place id="E7" x="180" y="450" facing="180"/>
    <place id="E3" x="220" y="450" facing="180"/>
    <place id="E8" x="260" y="450" facing="180"/>
    <place id="E12" x="300" y="450" facing="180"/>
    <place id="E5" x="340" y="450" facing="180"/>
    <place id="E9" x="380" y="450" facing="180"/>
    <place id="E1" x="420" y="450" facing="180"/>
    <place id="E2" x="460" y="450" facing="180"/>
    <place id="E4" x="220" y="465" facing="180"/>
    <place id="E6" x="340" y="465" facing="180"/>
    <place id="E13" x="300" y="560" facing="180"/>
  </field>
</scenario>
