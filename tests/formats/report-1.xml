<?xml version="1.0" encoding="UTF-8"?>
<battle-report version="1" rules="agincourt" title="Agincourt 1415" finished="yes" scenario="agincourt" turn="1" summary="Henry V’s few hold a muddy field between two woods against three French lines." first="french">
  <rules name="Agincourt with casualty caps" credit="After “Wargaming Agincourt with DBA+”, The Courier 81 (2001), a variant of the Wargames Research Group’s De Bellis Antiquitatis.">
    <option name="distance" value="8" default="8"/>
    <option name="dry" value="no" default="no"/>
    <option name="open-woods" value="no" default="no"/>
    <option name="extra-archers" value="no" default="no"/>
    <option name="fire-every-bound" value="no" default="no"/>
    <option name="melee-caps" value="yes" default="yes"/>
    <option name="routed-count" value="at-once" default="at-once"/>
    <option name="knights-ride-down-blades" value="no" default="no"/>
  </rules>
  <side id="english" name="English" colour="#c01c28" letter="E">
    <counter name="vp" value="2"/>
    <command id="henry" name="Henry V" routed="no">
      <counter name="pips" value="0"/>
      <unit id="E1" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="3"/>
      </unit>
      <unit id="E2" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="0"/>
      </unit>
      <unit id="E3" name="Men-at-arms" leader="Camoys" type="Bd" status="active">
        <counter name="caps" value="0"/>
        <counter name="general" value="1"/>
      </unit>
      <unit id="E4" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="0"/>
      </unit>
      <unit id="E5" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="0"/>
      </unit>
      <unit id="E6" name="Men-at-arms" leader="Henry V" type="Bd" status="active">
        <counter name="caps" value="0"/>
        <counter name="king" value="1"/>
        <counter name="reprieved" value="0"/>
        <counter name="general" value="1"/>
      </unit>
      <unit id="E7" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="0"/>
      </unit>
      <unit id="E8" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="0"/>
      </unit>
      <unit id="E9" name="Men-at-arms" leader="York" type="Bd" status="active">
        <counter name="caps" value="0"/>
        <counter name="general" value="1"/>
      </unit>
      <unit id="E10" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="0"/>
      </unit>
      <unit id="E11" name="Longbows" type="Lb" status="active">
        <counter name="caps" value="0"/>
        <counter name="bows-back" value="0"/>
      </unit>
      <unit id="E12" name="Camp" type="camp" status="active">
        <counter name="caps" value="0"/>
        <counter name="break-ins" value="0"/>
      </unit>
    </command>
  </side>
  <side id="french" name="French" colour="#1c71d8" letter="F">
    <command id="boucicaut" name="Boucicaut" note="First line" routed="no">
      <counter name="pips" value="0"/>
      <unit id="F1" name="Men-at-arms" leader="Boucicaut" type="Bd" status="active">
        <counter name="caps" value="0"/>
        <counter name="general" value="1"/>
      </unit>
      <unit id="F2" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F3" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F4" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F5" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F6" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F7" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F8" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F9" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F10" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F11" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F12" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F13" name="Knights" type="Kn" status="captured">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F14" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
    </command>
    <command id="alencon" name="Alençon" note="Second line" routed="no">
      <counter name="pips" value="0"/>
      <unit id="F15" name="Men-at-arms" leader="Duke of Alençon" type="Bd" status="active">
        <counter name="caps" value="0"/>
        <counter name="general" value="1"/>
      </unit>
      <unit id="F16" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F17" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F18" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F19" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F20" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F21" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F22" name="Men-at-arms" type="Bd" status="active">
        <counter name="caps" value="0"/>
      </unit>
    </command>
    <command id="marle" name="Marle" note="Third and fourth lines" routed="no">
      <counter name="pips" value="0"/>
      <counter name="banked" value="10"/>
      <unit id="F23" name="Knights" leader="Count of Marle" type="Kn" status="active">
        <counter name="caps" value="0"/>
        <counter name="general" value="1"/>
      </unit>
      <unit id="F24" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F25" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F26" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F27" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F28" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F29" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F30" name="Knights" type="Kn" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F31" name="Crossbows" type="Xb" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F32" name="Crossbows" type="Xb" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F33" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F34" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F35" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F36" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F37" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F38" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F39" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
      <unit id="F40" name="Peasants" type="peasants" status="active">
        <counter name="caps" value="0"/>
      </unit>
    </command>
  </side>
  <game/>
  <log>
    <entry n="1" turn="1" bound="french" verb="note" order="note The field" title="Photograph before the battle">
      <text>Photograph before the battle: The field</text>
      <remark>The field</remark>
      <photo turn="0" width="48" height="32">/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAYEBAUEBAYFBQUGBgYHCQ4JCQgICRINDQoOFRIWFhUSFBQXGiEcFxgfGRQUHScdHyIjJSUlFhwpLCgkKyEkJST/2wBDAQYGBgkICREJCREkGBQYJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCT/wAARCAAgADADASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwDif7P9qP7P9q6b+z/9mj+z/wDZr4zkPjvqPkcz/Z/tR/Z/tXTf2f8A7NH9n/7NHIH1HyOZ/s/2o/s/2rpv7P8A9mj+z/8AZo5A+o+R0v8AZ3tR/Z3tXTf2f7Cj+z/YV2ch9l9R8jmf7O9qP7O9q6b+z/YUf2f7CjkD6j5HM/2d7Uf2d7V039n+wo/s/wBhRyB9R8j/2Q==</photo>
    </entry>
    <entry n="2" turn="1" bound="french" verb="set" order="set marle banked=20" title="Marle set by hand">
      <text>Marle set by hand: PIPs saved 0 → 20</text>
      <outcome unit="marle" kind="set" harm="none">PIPs saved 0 → 20</outcome>
      <change id="marle" counter="banked" from="0" to="20"/>
    </entry>
    <entry n="3" turn="1" bound="french" verb="flank-march" order="flank-march F33 dice=4" title="F33 sets out on the flank march">
      <text>F33 sets out on the flank march</text>
      <die label="Turns on the march" by="table" sides="6" value="4" mean="3.500" secret="yes"/>
      <change id="marle" counter="banked" from="20" to="10"/>
      <line kind="action">Leave it on the table until Montjoy says that it has arrived.</line>
      <line kind="event" secret="yes">It is due in turn 5.</line>
    </entry>
    <entry n="4" turn="1" bound="french" verb="melee" order="melee F13 E1 charge stakes dice=5,5 # Alençon looks on" title="F13 fights E1">
      <text>F13 fights E1: F13 captured</text>
      <die label="F13 Knights" unit="F13" by="table" sides="6" value="5" mean="3.500"/>
      <die label="E1 Longbows" unit="E1" by="table" sides="6" value="5" mean="3.500"/>
      <working label="F13 Knights" unit="F13" total="8">
        <modifier kind="add" label="Knights in melee" value="3"/>
        <modifier kind="die" value="5"/>
      </working>
      <working label="E1 Longbows" unit="E1" total="10">
        <modifier kind="add" label="Longbows against knights" value="3"/>
        <modifier kind="add" label="Stakes against knights" value="2"/>
        <modifier kind="die" value="5"/>
      </working>
      <outcome unit="F13" kind="captured" harm="lost">F13 captured</outcome>
      <change id="E1" counter="bows-back" from="0" to="3"/>
      <change id="F13" counter="status" from="active" to="captured"/>
      <change id="english" counter="vp" from="0" to="2"/>
      <line kind="score">8 against 10</line>
      <line kind="reason">Knights that charge Longbows are lost on any defeat</line>
      <line kind="action">Move F13 to the prisoners, with its caps.</line>
      <line kind="event">+2 VP, making 2.</line>
      <remark>Alençon looks on</remark>
    </entry>
    <entry n="5" turn="1" bound="french" verb="end" order="end" title="The game ends">
      <text>The game ends</text>
      <line kind="ending">The umpire ended the game.</line>
      <line kind="verdict">A tragic loss for the English: the French win</line>
      <line kind="grounds">The English have 2 victory points: +2 for the enemy’s losses and +0 for their own.</line>
      <line kind="grounds">A marginal victory would have taken 11.</line>
    </entry>
  </log>
  <result winner="french">
    <verdict>A tragic loss for the English: the French win</verdict>
    <ending>The umpire ended the game.</ending>
    <grounds>The English have 2 victory points: +2 for the enemy’s losses and +0 for their own. A marginal victory would have taken 11.</grounds>
  </result>
</battle-report>
