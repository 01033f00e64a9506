<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" id="platoon" module="custom" extends="custom" name="Platoon"
       credit="A starter game in the manner of Warlord Games’ Bolt Action. Its words and figures are ours: type in those of your own book.">
  <option id="turn-order" default="bag"/>

  <sheet id="types">
    <column id="men" label="Men" own="yes"/>
    <column id="move" label="Move" kind="text" own="yes"/>
    <column id="morale" label="Morale" own="yes"/>
    <column id="killed-on" label="Killed on" own="yes"/>
    <column id="base" label="Base" kind="text" own="yes"/>
    <row id="rifles" label="Rifle section" badge="Rif" also="riflemen, infantry" cost="10" men="10" move="12″" morale="9" killed-on="4+" base="5×3 in" gear="10 × Rifle"/>
    <row id="recruits" label="Recruits" badge="Rec" cost="7" men="10" move="12″" morale="8" killed-on="3+" base="5×3 in" gear="10 × Rifle"/>
    <row id="assault" label="Assault section" badge="Ast" cost="11" men="7" move="12″" morale="10" killed-on="5+" base="4×3 in" gear="3 × Machine pistol; 4 × Rifle"/>
    <row id="gunners" label="Machine-gun team" badge="MG" also="machine gun" cost="5" men="3" move="6″" morale="9" killed-on="4+" base="2×2 in" gear="Machine gun"/>
    <row id="officer" label="Officer" badge="Off" also="lieutenant" cost="5" men="2" move="12″" morale="9" killed-on="4+" base="2×2 in" gear="2 × Machine pistol"/>
  </sheet>

  <sheet id="weapons">
    <column id="shots" label="Shots" own="yes"/>
    <row id="rifle" label="Rifle" range="24″" shots="1"/>
    <row id="machine-pistol" label="Machine pistol" range="12″" shots="2"/>
    <row id="machine-gun" label="Machine gun" range="36″" shots="5" cost="2"/>
  </sheet>

  <sheet id="counters">
    <row id="men" label="Men" style="stands" size="men" fatal="yes"/>
    <row id="pins" label="Pins" style="caps" most="12"/>
    <row id="down" label="Down" style="flag" clears="turn"/>
    <row id="obeying" label="Obeying" style="flag" clears="bound"/>
  </sheet>

  <sheet id="steps">
    <row id="act" label="Act" prompt="Give the die to one unit. It may move and fire, or assault."/>
  </sheet>

  <sheet id="calculators">
    <row id="fire" label="Fire" if="not Down" once="yes"/>
    <row id="assault" label="Assault" kind="melee" if="not Down" acts="yes" goes-on="yes"/>
    <row id="move" label="Move" kind="move" if="not Down"/>
    <row id="test" label="Order test" kind="test" if="Pins > 0 and not Obeying and not Down" once="yes"/>
    <row id="rally" label="Rally" kind="test" if="Pins > 0" acts="yes"/>
    <row id="arrive" label="Come on" kind="reserve" if="turn >= 2" acts="yes" due="yes"/>
    <row id="volley" label="Volley" kind="part"/>
    <row id="morale" label="Morale check" kind="part"/>
  </sheet>

  <sheet id="stages">
    <row id="fire-order-test" label="Order test" calculator="fire" does="activate" if="Pins > 0 and not Obeying" uses="test"/>
    <row id="fire-hits" label="Hits" calculator="fire" does="call" uses="volley" each="yes"/>
    <row id="fire-pinned" label="Pinned" calculator="fire" does="result" who="second" if="Hits > 0" says="is pinned" counter="pins"/>
    <row id="fire-kills" label="Kills" calculator="fire" does="pool" dice="Hits" need="their Killed on"/>
    <row id="fire-dead" label="Dead" calculator="fire" does="mark" who="second" amount="Kills" counter="men"/>
    <row id="fire-morale-check" label="Morale check" calculator="fire" does="call" who="second" if="Dead > 0 and Dead >= Men left" uses="morale"/>
    <row id="fire-overwhelmed" label="Overwhelmed" calculator="fire" does="result" who="second" if="Pins >= Morale" says="is overwhelmed" fate="fled"/>

    <row id="volley-aim" label="Aim" calculator="volley" does="work" sum="0"/>
    <row id="volley-hits" label="Hits" calculator="volley" does="pool" dice="min(carried, Men left) × Shots" need="min(3 - Aim, 6)" naturals="worst"/>
    <row id="volley-hits-2" label="Hits" calculator="volley" does="pool" if="3 - Aim > 6" dice="Hits" need="6"/>

    <row id="assault-order-test" label="Order test" calculator="assault" does="activate" if="Pins > 0 and not Obeying" uses="test"/>
    <row id="assault-kills" label="Kills" calculator="assault" does="pool" who="both" dice="Men left" need="their Killed on"/>
    <row id="assault-dead" label="Dead" calculator="assault" does="mark" who="both" amount="their Kills" counter="men"/>
    <row id="assault-tie" label="Tie" calculator="assault" does="again" if="Kills = their Kills and not lost and not their lost" stage="assault-kills"/>
    <row id="assault-overrun" label="Overrun" calculator="assault" does="result" who="both" if="their Kills > Kills" says="is overrun" fate="eliminated"/>

    <row id="move-order-test" label="Order test" calculator="move" does="activate" if="Pins > 0 and not Obeying" uses="test"/>

    <row id="test-order-test" label="Order test" calculator="test" does="total" dice="2" need="Morale - Pins" under="yes"/>
    <row id="test-obeys" label="Obeys" calculator="test" does="result" if="Order test passed" says="obeys" good="yes" counter="obeying"/>
    <row id="test-recovery" label="Recovery" calculator="test" does="mark" if="Obeys" how="restore" counter="pins"/>
    <row id="test-goes-down" label="Goes down" calculator="test" does="result" if="Order test failed" says="goes down" counter="down"/>
    <row id="test-failure" label="Failure" calculator="test" does="end" if="Order test failed" ends="order"/>

    <row id="rally" label="Rally" calculator="rally" does="total" dice="2" need="Morale" under="yes"/>
    <row id="rally-pins-shed" label="Pins shed" calculator="rally" does="total" if="Rally passed" plus="1"/>
    <row id="rally-recovery" label="Recovery" calculator="rally" does="mark" how="restore" amount="Pins shed" counter="pins"/>

    <row id="arrive-order-test" label="Order test" calculator="arrive" does="total" dice="2" need="Morale - 1" under="yes"/>
    <row id="arrive-arrives" label="Arrives" calculator="arrive" does="result" if="Order test passed" says="arrives" good="yes" fate="active"/>
    <row id="arrive-delayed" label="Delayed" calculator="arrive" does="result" otherwise="yes" says="is delayed"/>

    <row id="morale-morale-test" label="Morale test" calculator="morale" does="total" dice="2" need="Morale - Pins" under="yes"/>
    <row id="morale-runs" label="Runs" calculator="morale" does="result" if="Morale test failed" says="runs" fate="fled"/>
  </sheet>

  <sheet id="modifiers">
    <row id="point-blank" label="Point blank" stages="volley-aim" value="1" field="within" distance="6″"/>
    <row id="long-range" label="Long range" stages="volley-aim" value="-1" field="long"/>
    <row id="moved" label="Moved" stages="volley-aim" value="-1" field="moved"/>
    <row id="in-cover" label="In cover" stages="volley-aim" value="-1" about="enemy" field="cover"/>
    <row id="target-is-down" label="Target is down" stages="volley-aim" value="-1" about="enemy" counter="down"/>
    <row id="under-fire" label="Under fire" stages="volley-aim" value="-1" counter="pins"/>
    <row id="officer-near" label="Officer near" order="test morale rally" value="1" field="leader" distance="6″"/>
  </sheet>

  <sheet id="figures">
    <row id="unit-points" value="0"/>
    <row id="cost-points" value="1"/>
  </sheet>

  <sheet id="procedure">
    <row id="the-bag" label="The bag" text="Put in a die for each unit on the table. Each die that is drawn goes to one unit of that side."/>
    <row id="assault" label="Assault" text="An assault is a move into contact, and takes the unit’s whole go."/>
  </sheet>
</rules>
