<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="border" rules="card-sequence" title="Border war" turns="5">
  <campaign columns="3" rows="2" carry="hits">
    <square at="b1" name="Ford" terrain="river" points="3"/>
  </campaign>
  <side id="a" name="Scots" letter="A" per-minor="1" per-major="2">
    <command id="host" name="The host" square="a1">
      <unit id="A1" type="commander" general="yes"/>
      <unit id="A2" type="mounted-knights"/>
      <unit id="A3" type="men-at-arms"/>
    </command>
  </side>
  <side id="b" name="English" letter="B" per-minor="1" per-major="2">
    <command id="guard" name="The guard" square="b1">
      <unit id="B1" type="commander" general="yes"/>
      <unit id="B2" type="foot-knights"/>
      <unit id="B3" type="bows"/>
    </command>
  </side>
</scenario>
