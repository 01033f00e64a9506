<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="ford" rules="agincourt" title="A fight at the ford" first="red" turns="6"
          summary="Archers hold a crossing.">
  <option id="dry" value="yes"/>
  <briefing title="Set-up" side="red" if="dry">
    <p>The river is low.</p>
  </briefing>
  <side id="blue" name="Blue" letter="B" colour="#1c71d8">
    <command id="guard" name="The guard">
      <unit id="B1" type="Bd" leader="The captain" general="yes"/>
      <unit id="B2" type="Lb" name="Archers of Château-Gaillard" caps="1"/>
      <unit id="B3" type="Lb" if="extra-archers"/>
    </command>
  </side>
  <side id="red" name="Red" letter="R">
    <command id="van" name="The van">
      <unit id="R1" type="Kn"/>
      <unit id="R2" type="Xb" arrives="2"/>
    </command>
  </side>
  <objective id="crossing" name="The crossing" points="12"/>
</scenario>
