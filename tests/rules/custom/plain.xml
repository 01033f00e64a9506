<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="plain" rules="custom" title="No calculators">
  <side id="a" name="Red" letter="A">
    <command id="a-main"><unit id="A1" type="unit"/><unit id="A2" type="unit" hits-max="2"/></command>
  </side>
  <side id="b" name="Blue" letter="B">
    <command id="b-main"><unit id="B1" type="unit"/></command>
  </side>
</scenario>
