<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-one-hour" rules="one-hour" title="Equal armies" turns="15">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="mounted" general="yes"/>
      <unit id="R2" type="mounted"/>
      <unit id="R3" type="men-at-arms"/>
      <unit id="R4" type="men-at-arms"/>
      <unit id="R5" type="yeomen"/>
      <unit id="R6" type="bowmen"/>
      <unit id="R7" type="bowmen"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="mounted" general="yes"/>
      <unit id="B2" type="mounted"/>
      <unit id="B3" type="men-at-arms"/>
      <unit id="B4" type="men-at-arms"/>
      <unit id="B5" type="yeomen"/>
      <unit id="B6" type="bowmen"/>
      <unit id="B7" type="bowmen"/>
    </command>
  </side>
  <field width="60" depth="48" unit="in"/>
</scenario>
