<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-agincourt" rules="agincourt" title="Equal armies">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="Bd" general="yes"/>
      <unit id="R2" type="Bd" general="yes"/>
      <unit id="R3" type="Bd" general="yes"/>
      <unit id="R4" type="Bd"/>
      <unit id="R5" type="Bd"/>
      <unit id="R6" type="Bd"/>
      <unit id="R7" type="Bd"/>
      <unit id="R8" type="Bd"/>
      <unit id="R9" type="Bd"/>
      <unit id="R10" type="Bd"/>
      <unit id="R11" type="Bd"/>
      <unit id="R12" type="Bd"/>
      <unit id="R13" type="Bd"/>
      <unit id="R14" type="Bd"/>
      <unit id="R15" type="Bd"/>
      <unit id="R16" type="Bd"/>
      <unit id="R17" type="Bd"/>
      <unit id="R18" type="Bd"/>
      <unit id="R19" type="Kn"/>
      <unit id="R20" type="Kn"/>
      <unit id="R21" type="Kn"/>
      <unit id="R22" type="Kn"/>
      <unit id="R23" type="Kn"/>
      <unit id="R24" type="Kn"/>
      <unit id="R25" type="Lb"/>
      <unit id="R26" type="Lb"/>
      <unit id="R27" type="Lb"/>
      <unit id="R28" type="Lb"/>
      <unit id="R29" type="Lb"/>
      <unit id="R30" type="Lb"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="Bd" general="yes"/>
      <unit id="B2" type="Bd" general="yes"/>
      <unit id="B3" type="Bd" general="yes"/>
      <unit id="B4" type="Bd"/>
      <unit id="B5" type="Bd"/>
      <unit id="B6" type="Bd"/>
      <unit id="B7" type="Bd"/>
      <unit id="B8" type="Bd"/>
      <unit id="B9" type="Bd"/>
      <unit id="B10" type="Bd"/>
      <unit id="B11" type="Bd"/>
      <unit id="B12" type="Bd"/>
      <unit id="B13" type="Bd"/>
      <unit id="B14" type="Bd"/>
      <unit id="B15" type="Bd"/>
      <unit id="B16" type="Bd"/>
      <unit id="B17" type="Bd"/>
      <unit id="B18" type="Bd"/>
      <unit id="B19" type="Kn"/>
      <unit id="B20" type="Kn"/>
      <unit id="B21" type="Kn"/>
      <unit id="B22" type="Kn"/>
      <unit id="B23" type="Kn"/>
      <unit id="B24" type="Kn"/>
      <unit id="B25" type="Lb"/>
      <unit id="B26" type="Lb"/>
      <unit id="B27" type="Lb"/>
      <unit id="B28" type="Lb"/>
      <unit id="B29" type="Lb"/>
      <unit id="B30" type="Lb"/>
    </command>
  </side>
  <field width="600" depth="750" unit="mm"/>
</scenario>
