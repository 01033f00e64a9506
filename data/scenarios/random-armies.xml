<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" id="random-armies" rules="one-hour" title="Random armies" first="english" turns="15"
          summary="Six units a side, chosen by the throw of a die.">
  <briefing title="Set-up">
    <p>Each side throws a die for its six units. Its commander rides with the first of them. Lay out any terrain that both players like, and deploy within 12″ of opposite edges. The English move first.</p>
  </briefing>
  <briefing title="Victory">
    <p>The side that has lost fewer units at the end of turn 15 wins. Equal losses are a draw.</p>
  </briefing>
  <side id="english" name="English" letter="E" colour="#c01c28">
    <command id="english-host" name="English host"/>
  </side>
  <side id="french" name="French" letter="F" colour="#1c71d8">
    <command id="french-host" name="French host"/>
  </side>
</scenario>
