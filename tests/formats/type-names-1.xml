<?xml version="1.0" encoding="UTF-8"?>
<type-names version="1">
  <name rules="dba" text="Huscarls" type="Bd"/>
  <name rules="dba" text="Écorcheurs &amp; routiers" type="Ax"/>
</type-names>
