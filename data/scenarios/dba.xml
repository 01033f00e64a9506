<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="dba" rules="dba" title="The road to the fair" first="royal"
          summary="An imaginary medieval battle: a royal host of knights meets the pikes and crossbows of a league of towns.">
  <briefing title="Set-up">
    <p>The towns have stopped paying the king’s tolls, and he has come to collect them. Each army is twelve elements and a camp. You need the DBA 2.2 rulebook for deployment, movement and contact.</p>
    <p>Throw for the invader, adding aggression: 3 for the Royal army and 1 for the League. The invader has the first bound. If you do not throw, the Royal army has it.</p>
    <p>The lines begin 12″ apart, with each camp on its own edge. The Royal foot are on the left and the horse on the right, with the levy in reserve. The League’s pikes stand two deep on the hill, facing the knights.</p>
  </briefing>
  <briefing title="Terrain">
    <p>The usual table is 24″ square. A road joins the two base edges. A wood lies halfway along the Royal left flank and a marsh on the right; both are bad going. A gentle hill stands beside the road, in the League’s half.</p>
  </briefing>
  <briefing title="Tactics">
    <p>Knights destroy pikes, spears and blades on any win in good going, but are themselves lost if they charge bows and are beaten. Pikes two deep are hard to beat from the front, and leave a short line to be overlapped.</p>
  </briefing>
  <briefing title="Victory">
    <p>An army loses when, as a bound ends, it has lost its general or four elements, and more elements than its enemy. Camp followers do not count, but a camp in enemy hands counts as two.</p>
  </briefing>
  <side id="royal" name="Royal" letter="R" colour="#1c71d8" aggression="3">
    <command id="king" name="The King">
      <unit id="R1" type="Kn" name="Household knights" general="yes"/>
      <unit id="R2" type="Kn"/>
      <unit id="R3" type="Kn"/>
      <unit id="R4" type="Cv" name="Mounted sergeants"/>
      <unit id="R5" type="LH" name="Border horse"/>
      <unit id="R6" type="Bd" name="Men-at-arms"/>
      <unit id="R7" type="Sp"/>
      <unit id="R8" type="Sp"/>
      <unit id="R9" type="Bw" name="Archers"/>
      <unit id="R10" type="Bw" name="Archers"/>
      <unit id="R11" type="Ps" name="Foresters"/>
      <unit id="R12" type="Hd" name="Shire levy"/>
      <unit id="R13" type="camp" name="Camp"/>
    </command>
  </side>
  <side id="league" name="League" letter="L" colour="#c64600" aggression="1">
    <command id="captain" name="The Captain">
      <unit id="L1" type="Kn" name="Patricians" general="yes"/>
      <unit id="L2" type="Cv" name="Hired horse"/>
      <unit id="L3" type="Pk" name="Guild pikes"/>
      <unit id="L4" type="Pk" name="Guild pikes"/>
      <unit id="L5" type="Pk" name="Guild pikes"/>
      <unit id="L6" type="Pk" name="Guild pikes"/>
      <unit id="L7" type="Bd" name="Halberdiers"/>
      <unit id="L8" type="Bw" name="Crossbows"/>
      <unit id="L9" type="Bw" name="Crossbows"/>
      <unit id="L10" type="Ax" name="Marshmen"/>
      <unit id="L11" type="Ps" name="Handgunners"/>
      <unit id="L12" type="Art" name="Bombard"/>
      <unit id="L13" type="camp" name="Camp"/>
    </command>
  </side>
  <field width="600" depth="600" unit="mm" south="royal">
    <terrain kind="hill" points="315,440 340,410 400,400 455,415 475,460 455,505 400,520 340,510 315,480"/>
    <terrain kind="wood" points="10,260 50,230 100,245 115,300 100,355 50,370 10,340"/>
    <terrain kind="marsh" points="490,270 530,240 585,255 595,310 570,360 515,355 485,320"/>
    <terrain kind="road" width="20" points="300,0 300,600"/>
    <terrain kind="camp" points="340,0 420,0 420,40 340,40"/>
    <terrain kind="camp" points="180,560 260,560 260,600 180,600"/>
    <place id="R11" x="100" y="150" facing="0"/>
    <place id="R9" x="140" y="150" facing="0"/>
    <place id="R7" x="180" y="150" facing="0"/>
    <place id="R8" x="220" y="150" facing="0"/>
    <place id="R6" x="260" y="150" facing="0"/>
    <place id="R10" x="300" y="150" facing="0"/>
    <place id="R2" x="340" y="150" facing="0"/>
    <place id="R1" x="380" y="150" facing="0"/>
    <place id="R3" x="420" y="150" facing="0"/>
    <place id="R4" x="460" y="150" facing="0"/>
    <place id="R5" x="500" y="150" facing="0"/>
    <place id="R12" x="220" y="100" facing="0"/>
    <place id="R13" x="380" y="40" facing="0"/>
    <place id="L11" x="140" y="450" facing="180"/>
    <place id="L8" x="180" y="450" facing="180"/>
    <place id="L7" x="220" y="450" facing="180"/>
    <place id="L12" x="260" y="450" facing="180"/>
    <place id="L9" x="300" y="450" facing="180"/>
    <place id="L3" x="340" y="450" facing="180"/>
    <place id="L5" x="380" y="450" facing="180"/>
    <place id="L1" x="420" y="450" facing="180"/>
    <place id="L2" x="460" y="450" facing="180"/>
    <place id="L10" x="500" y="450" facing="180"/>
    <place id="L4" x="340" y="465" facing="180"/>
    <place id="L6" x="380" y="465" facing="180"/>
    <place id="L13" x="220" y="560" facing="180"/>
  </field>
</scenario>
