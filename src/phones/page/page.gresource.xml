<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/montjoy/Montjoy/page">
    <file>army.js</file>
    <file>dom.js</file>
    <file>field.js</file>
    <file>form.js</file>
    <file>hands.js</file>
    <file>icon.svg</file>
    <file>index.html</file>
    <file>join.js</file>
    <file>link.js</file>
    <file>log.js</file>
    <file>main.js</file>
    <file>orders.js</file>
    <file>page.css</file>
    <file>papers.js</file>
    <file>parts.js</file>
    <file>play.js</file>
    <file>state.js</file>
    <file>watch.js</file>
  </gresource>
</gresources>
