<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" id="card-sequence" module="card-sequence" edition="3" name="Card sequence"
       credit="After Wally Simon’s medieval rules for solo play, PW Review, November 2000.">
  <option id="second-card" label="Second side starts at card" default="6" min="1" max="16" help="Keeps the two decks out of step"/>

  <sheet id="types" label="Troop types" open="yes" note="A type acts on the cards of the deck that name it.">
    <column id="fire" label="Fire" min="0" max="99"/>
    <column id="range" label="Range in inches" min="0" max="999"/>
    <column id="attack" label="Attack" min="0" max="99"/>
    <column id="defence" label="Defence" min="0" max="99"/>
    <column id="stands" label="Stands" min="1" max="99"/>
    <column id="commander" label="A commander" kind="flag"/>
    <column id="badge" label="Short name" kind="text"/>
    <column id="also" label="Other names" kind="text"/>
    <row id="commander" label="Commander" attack="8" defence="3" stands="1" commander="yes" badge="Cdr" also="general, leader" ruling="stands"/>
    <row id="mounted-knights" label="Mounted knights" attack="7" defence="3" stands="3" badge="MKn" also="knights, Kn" ruling="stands"/>
    <row id="foot-knights" label="Foot knights" attack="6" defence="3" stands="4" badge="FKn" also="dismounted knights" ruling="stands"/>
    <row id="men-at-arms" label="Men-at-arms" attack="5" defence="2" stands="4" badge="MAA" also="sergeants, billmen, spearmen" ruling="stands"/>
    <row id="bows" label="Bows" fire="6" range="15" attack="4" defence="1" stands="4" badge="Bow" also="archers, bowmen, longbows, longbowmen" ruling="stands"/>
    <row id="crossbows" label="Crossbows" fire="7" range="15" attack="4" defence="1" stands="4" badge="Xb" also="crossbowmen" ruling="stands"/>
    <row id="untrained" label="Untrained foot" attack="4" defence="1" stands="4" badge="Unt" also="levy, peasants" ruling="stands"/>
  </sheet>

  <sheet id="figures" label="Modifiers and costs">
    <column id="value" label="Figure" min="-999" max="999"/>
    <row id="move" label="Inches moved on a card" value="10"/>
    <row id="fall-back" label="Inches that a loser falls back, on the field" value="5" ruling="value" since="3"/>
    <row id="hits-on" label="Highest d6 that hits" value="2"/>
    <row id="cover" label="Target in cover" value="-2"/>
    <row id="commander" label="Commander joined" value="3" ruling="value"/>
    <row id="enemy-hit" label="Each hit on the enemy, in melee" value="1"/>
    <row id="melee-hits" label="Hits on each unit in any melee" value="1"/>
    <row id="loser-hits" label="Further hits on the loser" value="2"/>
    <row id="morale" label="Morale" value="85"/>
    <row id="morale-hit" label="Each hit carried, on morale" value="-5" ruling="value"/>
    <row id="hits-a-stand" label="Hits that cost a stand" value="3"/>
    <row id="start-rp" label="RP at the start" value="6"/>
    <row id="rp-gain" label="RP gained in an administration" value="3"/>
    <row id="response-cost" label="RP for a response" value="1"/>
    <row id="rally-cost" label="RP to take off a hit" value="1"/>
    <row id="start-vp" label="Victory points at the start" value="10"/>
    <row id="failed-check-vp" label="Victory points lost for a failed check" value="1"/>
    <row id="lost-melee-vp" label="Victory points lost for a lost melee" value="1"/>
  </sheet>

  <sheet id="deck" label="Each side’s deck" open="yes" note="Drawn in this order, and never shuffled.">
    <column id="count" label="Copies" min="0" max="99"/>
    <column id="types" label="Types that act" kind="words"/>
    <column id="administration" label="Enemy’s administration follows" kind="flag"/>
    <column id="text" label="Text" kind="text"/>
    <row id="1" label="Mounted knights" count="1" types="mounted-knights commander" administration="yes" ruling="types"
         text="Mounted knights and commanders move. The enemy’s administration follows."/>
    <row id="2" label="Archers and untrained" count="1" types="bows crossbows untrained"
         text="Bows and crossbows move or fire. Untrained foot move."/>
    <row id="3" label="Men-at-arms" count="1" types="men-at-arms" text="Men-at-arms move."/>
    <row id="4" label="Mounted knights" count="1" types="mounted-knights commander" administration="yes" ruling="types"
         text="Mounted knights and commanders move. The enemy’s administration follows."/>
    <row id="5" label="Foot knights" count="1" types="foot-knights" text="Foot knights move."/>
    <row id="6" label="Archers and untrained" count="1" types="bows crossbows untrained"
         text="Bows and crossbows move or fire. Untrained foot move."/>
    <row id="7" label="Men-at-arms" count="1" types="men-at-arms" text="Men-at-arms move."/>
    <row id="8" label="Mounted knights" count="1" types="mounted-knights commander" administration="yes" ruling="types"
         text="Mounted knights and commanders move. The enemy’s administration follows."/>
    <row id="9" label="Foot knights" count="1" types="foot-knights" text="Foot knights move."/>
    <row id="10" label="Archers and untrained" count="1" types="bows crossbows untrained"
         text="Bows and crossbows move or fire. Untrained foot move."/>
    <row id="11" label="Mounted knights" count="1" types="mounted-knights commander" administration="yes" ruling="types"
         text="Mounted knights and commanders move. The enemy’s administration follows."/>
    <row id="12" label="Archers and untrained" count="1" types="bows crossbows untrained"
         text="Bows and crossbows move or fire. Untrained foot move."/>
    <row id="13" label="Men-at-arms" count="1" types="men-at-arms" text="Men-at-arms move."/>
    <row id="14" label="Mounted knights" count="1" types="mounted-knights commander" administration="yes" ruling="types"
         text="Mounted knights and commanders move. The enemy’s administration follows."/>
    <row id="15" label="Archers and untrained" count="1" types="bows crossbows untrained"
         text="Bows and crossbows move or fire. Untrained foot move."/>
    <row id="16" label="Foot knights" count="1" types="foot-knights" text="Foot knights move."/>
  </sheet>

  <sheet id="modifiers" label="House modifiers" open="yes">
    <column id="order" label="Applies to" kind="words">
      <choice id="fire" label="Fire"/>
      <choice id="melee" label="Melee"/>
      <choice id="morale" label="Morale"/>
    </column>
    <column id="value" label="Figure" min="-99" max="99"/>
    <column id="types" label="Only for these types" kind="words"/>
  </sheet>

  <sheet id="procedure" label="How to play" open="yes" since="2"
         note="Printed on the reference sheet; it changes no rule. A figure’s id in braces prints that figure.">
    <column id="text" label="Text" kind="text"/>
    <column id="if" label="Only with" kind="text" help="Options that must all be in force, such as “dry” or “distance=6”"/>
    <column id="unless" label="Not with" kind="text" help="Options that leave the row out"/>
    <row id="turn" label="The cards" since="2"
         text="The sides draw in turn, each from its own deck. The first starts at card 1 and the second at card {second-card}. Each begins with {start-rp} Reaction Points (RP). For every card:"/>
    <row id="act" label="1. Act" since="2"
         text="The drawer’s troops named on the card move {move}″ or fire."/>
    <row id="react" label="2. Respond" since="2"
         text="The other side may fire, evade or move, at {response-cost} RP a time."/>
    <row id="fight" label="3. Fight" since="2"
         text="Fight every melee."/>
    <row id="administration" label="4. Administration" since="2"
         text="If the card calls for it, the side that did not draw may take hits off, at {rally-cost} RP each. Then every {hits-a-stand} hits on a unit are exchanged for a stand, and the side gains {rp-gain} RP. A unit with no stands is eliminated."/>
    <row id="dice" label="Hit Dice" since="2"
         text="Each is a d6 that hits on {hits-on} or less."/>
    <row id="fire" label="Fire" since="2"
         text="The Hit Dice are the firer’s fire plus its stands, less the target’s defence, with {+cover} for cover. A target that is hit checks its morale."/>
    <row id="morale" label="Morale" since="2"
         text="A unit passes on a d100 of {morale} or less, a figure that takes {+morale-hit} for each hit carried. A failure costs {failed-check-vp} VP, and the umpire says what the unit does."/>
    <row id="melee" label="Melee" since="2"
         text="Each unit’s Hit Dice are its attack plus its stands, less the enemy’s defence, with {+enemy-hit} for each hit that the enemy carries and {+commander} for a commander. Each takes the hits thrown at it, and {melee-hits} more. The one that had more thrown at it loses: it takes another {loser-hits}, and its side loses {lost-melee-vp} VP. A draw goes on."/>
    <row id="victory" label="Victory" since="2"
         text="Each side starts with {start-vp} victory points (VP). When the umpire ends the game, the higher total wins."/>
  </sheet>
</rules>
