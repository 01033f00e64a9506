<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="plain" rules="armour-value" title="Bare types">
  <side id="a" name="North" letter="A">
    <command id="van" name="Van">
      <unit id="A1" type="mounted-knights"/>
      <unit id="A2" type="archers"/>
    </command>
  </side>
  <side id="b" name="South" letter="B">
    <command id="rear" name="Rear">
      <unit id="B1" type="foot"/>
    </command>
  </side>
</scenario>
