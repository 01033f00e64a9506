<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="pike-and-shot" rules="dba-rrr" title="Pike and shot" turns="5">
  <campaign columns="3" rows="2"/>
  <side id="a" name="King" letter="A">
    <command id="host" name="The host" square="a1">
      <unit id="A1" type="Pi" general="yes"/>
      <unit id="A2" type="Pk"/>
      <unit id="A3" type="Sh"/>
      <unit id="A4" type="camp"/>
    </command>
  </side>
  <side id="b" name="Parliament" letter="B">
    <command id="guard" name="The guard" square="b1">
      <unit id="B1" type="Pk"/>
      <unit id="B2" type="Sh"/>
    </command>
  </side>
</scenario>
