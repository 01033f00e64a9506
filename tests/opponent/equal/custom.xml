<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-custom" rules="cove" title="Equal armies" turns="10">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="captain" general="yes"/>
      <unit id="R2" type="marksman"/>
      <unit id="R3" type="marksman"/>
      <unit id="R4" type="gang"/>
      <unit id="R5" type="gang"/>
      <unit id="R6" type="gang"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="captain" general="yes"/>
      <unit id="B2" type="marksman"/>
      <unit id="B3" type="marksman"/>
      <unit id="B4" type="gang"/>
      <unit id="B5" type="gang"/>
      <unit id="B6" type="gang"/>
    </command>
  </side>
  <field width="24" depth="24" unit="in"/>
</scenario>
