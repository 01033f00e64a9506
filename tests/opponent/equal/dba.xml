<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-dba" rules="dba" title="Equal armies">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="Kn" general="yes"/>
      <unit id="R2" type="Kn"/>
      <unit id="R3" type="Cv"/>
      <unit id="R4" type="LH"/>
      <unit id="R5" type="Bd"/>
      <unit id="R6" type="Bd"/>
      <unit id="R7" type="Sp"/>
      <unit id="R8" type="Sp"/>
      <unit id="R9" type="Bw"/>
      <unit id="R10" type="Bw"/>
      <unit id="R11" type="Ax"/>
      <unit id="R12" type="Ps"/>
      <unit id="R13" type="camp"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="Kn" general="yes"/>
      <unit id="B2" type="Kn"/>
      <unit id="B3" type="Cv"/>
      <unit id="B4" type="LH"/>
      <unit id="B5" type="Bd"/>
      <unit id="B6" type="Bd"/>
      <unit id="B7" type="Sp"/>
      <unit id="B8" type="Sp"/>
      <unit id="B9" type="Bw"/>
      <unit id="B10" type="Bw"/>
      <unit id="B11" type="Ax"/>
      <unit id="B12" type="Ps"/>
      <unit id="B13" type="camp"/>
    </command>
  </side>
  <field width="600" depth="600" unit="mm"/>
</scenario>
