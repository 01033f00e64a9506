<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/montjoy/Montjoy">
    <file>rules/agincourt.xml</file>
    <file>scenarios/agincourt.xml</file>
  </gresource>
</gresources>
