<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="dba" rules="dba" title="The road to the fair" first="royal"
          summary="An imaginary medieval battle: a royal host of knights meets the pikes and crossbows of a league of towns.">
  <briefing title="Set-up">
    <p>The towns have stopped paying the king’s tolls, and he has come to collect them. Each army is twelve elements and a camp. You need the DBA 2.2 rulebook for deployment, movement and contact.</p>
    <p>Throw for the invader, adding aggression: 3 for the Royal army and 1 for the League. The invader has the first bound. If you do not throw, the Royal army has it.</p>
  </briefing>
  <briefing title="Terrain">
    <p>Play on a table 24″ square for 15 mm figures. A road joins the two base edges. A wood lies halfway along one flank and a marsh on the other; both are bad going. A gentle hill stands beside the road, in the defender’s half.</p>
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
</scenario>
