<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's scenario: no turn limit, goals or commands to speak of, and two objectives. -->
<scenario version="1" id="book" rules="one-hour-book" title="By the book">
  <objective id="hill" name="the hill" points="2"/>
  <objective id="ford" name="the ford"/>
  <side id="a" name="Red" letter="A">
    <command id="red" name="Red">
      <unit id="A1" type="bowmen"/>
      <unit id="A2" type="mounted" general="yes"/>
    </command>
  </side>
  <side id="b" name="Blue" letter="B">
    <command id="blue" name="Blue">
      <unit id="B1" type="yeomen"/>
    </command>
  </side>
</scenario>
