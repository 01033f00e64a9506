<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-armour-value" rules="armour-value" title="Equal armies">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="mounted-knights" general="yes"/>
      <unit id="R2" type="men-at-arms"/>
      <unit id="R3" type="trained-archers"/>
      <unit id="R4" type="foot"/>
    </command>
    <command id="red-2" name="Red 2">
      <unit id="R5" type="foot-knights" general="yes"/>
      <unit id="R6" type="men-at-arms"/>
      <unit id="R7" type="archers"/>
      <unit id="R8" type="foot"/>
    </command>
    <command id="red-3" name="Red 3">
      <unit id="R9" type="mounted-knights" general="yes"/>
      <unit id="R10" type="men-at-arms"/>
      <unit id="R11" type="trained-archers"/>
      <unit id="R12" type="foot"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="mounted-knights" general="yes"/>
      <unit id="B2" type="men-at-arms"/>
      <unit id="B3" type="trained-archers"/>
      <unit id="B4" type="foot"/>
    </command>
    <command id="blue-2" name="Blue 2">
      <unit id="B5" type="foot-knights" general="yes"/>
      <unit id="B6" type="men-at-arms"/>
      <unit id="B7" type="archers"/>
      <unit id="B8" type="foot"/>
    </command>
    <command id="blue-3" name="Blue 3">
      <unit id="B9" type="mounted-knights" general="yes"/>
      <unit id="B10" type="men-at-arms"/>
      <unit id="B11" type="trained-archers"/>
      <unit id="B12" type="foot"/>
    </command>
  </side>
  <field width="60" depth="48" unit="in"/>
</scenario>
