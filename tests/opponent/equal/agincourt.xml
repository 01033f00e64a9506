<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-agincourt" rules="agincourt" title="Equal armies">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="Bd" general="yes"/>
      <unit id="R2" type="Bd"/>
      <unit id="R3" type="Bd"/>
      <unit id="R4" type="Bd"/>
      <unit id="R5" type="Kn"/>
      <unit id="R6" type="Kn"/>
      <unit id="R7" type="Lb"/>
      <unit id="R8" type="Lb"/>
    </command>
    <command id="red-2" name="Red 2">
      <unit id="R9" type="Bd" general="yes"/>
      <unit id="R10" type="Bd"/>
      <unit id="R11" type="Bd"/>
      <unit id="R12" type="Bd"/>
      <unit id="R13" type="Kn"/>
      <unit id="R14" type="Kn"/>
      <unit id="R15" type="Lb"/>
      <unit id="R16" type="Lb"/>
    </command>
    <command id="red-3" name="Red 3">
      <unit id="R17" type="Bd" general="yes"/>
      <unit id="R18" type="Bd"/>
      <unit id="R19" type="Bd"/>
      <unit id="R20" type="Bd"/>
      <unit id="R21" type="Kn"/>
      <unit id="R22" type="Kn"/>
      <unit id="R23" type="Lb"/>
      <unit id="R24" type="Lb"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="Bd" general="yes"/>
      <unit id="B2" type="Bd"/>
      <unit id="B3" type="Bd"/>
      <unit id="B4" type="Bd"/>
      <unit id="B5" type="Kn"/>
      <unit id="B6" type="Kn"/>
      <unit id="B7" type="Lb"/>
      <unit id="B8" type="Lb"/>
    </command>
    <command id="blue-2" name="Blue 2">
      <unit id="B9" type="Bd" general="yes"/>
      <unit id="B10" type="Bd"/>
      <unit id="B11" type="Bd"/>
      <unit id="B12" type="Bd"/>
      <unit id="B13" type="Kn"/>
      <unit id="B14" type="Kn"/>
      <unit id="B15" type="Lb"/>
      <unit id="B16" type="Lb"/>
    </command>
    <command id="blue-3" name="Blue 3">
      <unit id="B17" type="Bd" general="yes"/>
      <unit id="B18" type="Bd"/>
      <unit id="B19" type="Bd"/>
      <unit id="B20" type="Bd"/>
      <unit id="B21" type="Kn"/>
      <unit id="B22" type="Kn"/>
      <unit id="B23" type="Lb"/>
      <unit id="B24" type="Lb"/>
    </command>
  </side>
  <field width="600" depth="750" unit="mm"/>
</scenario>
