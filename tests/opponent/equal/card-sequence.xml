<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="equal-card-sequence" rules="card-sequence" title="Equal armies">
  <side id="red" name="Red" letter="R">
    <command id="red-1" name="Red 1">
      <unit id="R1" type="commander" general="yes"/>
      <unit id="R2" type="mounted-knights"/>
      <unit id="R3" type="foot-knights"/>
      <unit id="R4" type="men-at-arms"/>
      <unit id="R5" type="bows"/>
      <unit id="R6" type="untrained"/>
    </command>
    <command id="red-2" name="Red 2">
      <unit id="R7" type="mounted-knights"/>
      <unit id="R8" type="foot-knights"/>
      <unit id="R9" type="men-at-arms"/>
      <unit id="R10" type="bows"/>
      <unit id="R11" type="untrained"/>
    </command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="blue-1" name="Blue 1">
      <unit id="B1" type="commander" general="yes"/>
      <unit id="B2" type="mounted-knights"/>
      <unit id="B3" type="foot-knights"/>
      <unit id="B4" type="men-at-arms"/>
      <unit id="B5" type="bows"/>
      <unit id="B6" type="untrained"/>
    </command>
    <command id="blue-2" name="Blue 2">
      <unit id="B7" type="mounted-knights"/>
      <unit id="B8" type="foot-knights"/>
      <unit id="B9" type="men-at-arms"/>
      <unit id="B10" type="bows"/>
      <unit id="B11" type="untrained"/>
    </command>
  </side>
  <field width="60" depth="48" unit="in"/>
</scenario>
