<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" id="banners" rules="banners" title="The Field of Banners" first="king" turns="10"
          summary="Two hosts of two commands each: a starter game in which cards say who acts, and cards decide every blow.">
  <briefing title="Set-up">
    <p>Play on a table 48″ by 36″. Each host starts within 10″ of its own long edge. Each player needs eighty cards numbered 1 to 10. One more deck has a card for each command, and one that ends the turn.</p>
  </briefing>
  <briefing title="Victory">
    <p>A command flees when it has lost more than half its units, and a host is beaten when it has lost half its points. Otherwise the points of the enemy units lost decide after turn 10.</p>
  </briefing>
  <side id="king" name="King" letter="K" colour="#1c71d8">
    <command id="king-main" name="The king’s battle">
      <unit id="K1" type="household" general="yes"/>
      <unit id="K2" type="spearmen"/>
      <unit id="K3" type="bowmen"/>
    </command>
    <command id="king-van" name="The king’s van">
      <unit id="K4" type="spearmen" general="yes"/>
      <unit id="K5" type="bowmen"/>
      <unit id="K6" type="horsemen"/>
    </command>
  </side>
  <side id="pretender" name="Pretender" letter="P" colour="#c01c28">
    <command id="pretender-main" name="The pretender’s battle">
      <unit id="P1" type="household" general="yes"/>
      <unit id="P2" type="spearmen"/>
      <unit id="P3" type="bowmen"/>
    </command>
    <command id="pretender-van" name="The pretender’s van">
      <unit id="P4" type="spearmen" general="yes"/>
      <unit id="P5" type="bowmen"/>
      <unit id="P6" type="horsemen"/>
    </command>
  </side>
  <field width="48" depth="36" unit="in" south="king">
    <terrain kind="wood" points="1,14 7,14 8,20 2,21"/>
    <terrain kind="wood" points="41,15 47,15 46,22 40,21"/>
    <place id="K1" x="27" y="10" facing="0"/>
    <place id="K2" x="33" y="10" facing="0"/>
    <place id="K3" x="39" y="10" facing="0"/>
    <place id="K4" x="19" y="10" facing="0"/>
    <place id="K5" x="13" y="10" facing="0"/>
    <place id="K6" x="6" y="10" facing="0"/>
    <place id="P1" x="21" y="26" facing="180"/>
    <place id="P2" x="15" y="26" facing="180"/>
    <place id="P3" x="9" y="26" facing="180"/>
    <place id="P4" x="29" y="26" facing="180"/>
    <place id="P5" x="35" y="26" facing="180"/>
    <place id="P6" x="42" y="26" facing="180"/>
  </field>
</scenario>
