<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="ford" rules="dba" title="The ford" turns="2">
  <objective id="ford" name="the ford" points="12"/>
  <objective id="mill" name="the mill" points="1"/>
  <side id="red" name="Red" letter="R">
    <command id="van" name="The van"><unit id="R1" type="Kn"/></command>
    <command id="rear" name="The rear"><unit id="R2" type="Kn" arrives="2"/></command>
  </side>
  <side id="blue" name="Blue" letter="B">
    <command id="guard" name="The guard"><unit id="B1" type="Kn"/></command>
  </side>
</scenario>
