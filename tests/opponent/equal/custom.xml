<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-retinue" rules="retinue" title="Equal armies" turns="30">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="knights" general="yes"/>
      <unit id="R2" type="riders"/>
      <unit id="R3" type="serjeants"/>
      <unit id="R4" type="serjeants"/>
      <unit id="R5" type="serjeants"/>
      <unit id="R6" type="archers"/>
      <unit id="R7" type="archers"/>
      <unit id="R8" type="crossbowmen"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="knights" general="yes"/>
      <unit id="B2" type="riders"/>
      <unit id="B3" type="serjeants"/>
      <unit id="B4" type="serjeants"/>
      <unit id="B5" type="serjeants"/>
      <unit id="B6" type="archers"/>
      <unit id="B7" type="archers"/>
      <unit id="B8" type="crossbowmen"/>
    </command>
  </side>
  <field width="48" depth="48" unit="in"/>
</scenario>
