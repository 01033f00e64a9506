<?xml version="1.0" encoding="UTF-8"?>
<!-- Only enough of a table to list armies under. -->
<rules version="1" id="small" module="agincourt" name="Small rules">
  <sheet id="types" label="Troop types" open="yes">
    <column id="also" label="Other names" kind="text"/>
    <row id="Kn" label="Knights" also="mounted men-at-arms, 3Kn"/>
    <row id="Cv" label="Cavalry"/>
    <row id="LH" label="Light horse"/>
    <row id="Bd" label="Blades" also="men-at-arms, sword and buckler, 4Bd, foot"/>
    <row id="Sp" label="Spears" also="spearmen, foot"/>
    <row id="Bw" label="Bows" also="Lb, Xb, archers, bowmen, crossbows"/>
    <row id="Hd" label="Hordes" also="levy"/>
    <row id="Ps" label="Psiloi"/>
    <row id="Art" label="Artillery"/>
  </sheet>
  <sheet id="army" label="An army">
    <column id="min" label="At least"/>
    <column id="max" label="At most"/>
    <column id="types" label="Of these types" kind="words"/>
    <column id="except" label="Not of these types" kind="words"/>
    <column id="having" label="With this counter" kind="words"/>
    <row id="elements" label="Elements" min="4" max="4" except="Hd"/>
    <row id="generals" label="Generals" min="1" having="general"/>
    <row id="guns" label="Artillery" max="1" types="Art"/>
  </sheet>
</rules>
