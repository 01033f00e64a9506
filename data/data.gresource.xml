<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/montjoy/Montjoy">
    <file>blank-campaign.xml</file>
    <file>campaigns/chevauchee.xml</file>
    <file>campaigns/relief.xml</file>
    <file>rules/agincourt.xml</file>
    <file>rules/armour-value.xml</file>
    <file>rules/card-sequence.xml</file>
    <file>rules/cove.xml</file>
    <file>rules/custom.xml</file>
    <file>rules/dba-rrr.xml</file>
    <file>rules/dba.xml</file>
    <file>rules/one-hour-book.xml</file>
    <file>rules/one-hour.xml</file>
    <file>scenarios/agincourt.xml</file>
    <file>scenarios/auberoche.xml</file>
    <file>scenarios/bottleneck.xml</file>
    <file>scenarios/cove.xml</file>
    <file>scenarios/dba-rrr.xml</file>
    <file>scenarios/dba.xml</file>
    <file>scenarios/five-contingents.xml</file>
    <file>scenarios/jak.xml</file>
    <file>scenarios/random-armies.xml</file>
    <file>scenarios/three-battles.xml</file>
    <file>scenarios/two-bridges.xml</file>
  </gresource>
</gresources>
