<?xml version="1.0" encoding="UTF-8"?>
<!-- Armies as users bring them: one with no mounted, one that lists its general's stand. -->
<scenario version="1" id="on-foot" rules="dba-rrr" title="On foot">
  <side id="a" name="Red" letter="A">
    <command id="red" name="Red">
      <unit id="A1" type="Pk" general="yes" leader="The Colonel"/>
    </command>
  </side>
  <side id="b" name="Blue" letter="B">
    <command id="blue" name="Blue">
      <unit id="B1" type="Gen"/>
      <unit id="B2" type="Bd" general="yes"/>
    </command>
  </side>
</scenario>
