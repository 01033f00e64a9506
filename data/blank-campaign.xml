<?xml version="1.0" encoding="UTF-8"?>
<!-- What the campaign editor starts from. A campaign that lists no terrain has these. -->
<scenario version="1" id="campaign" rules="one-hour" title="New campaign" turns="10">
  <campaign columns="6" rows="4" carry="losses" reserves="3" battle-turns="15"
            deployment="The defender chooses an edge and deploys half its army. The attacker deploys its whole army, in two lines. The defender then deploys the other half behind the first.">
    <terrain id="open" label="Open country" look="open" pieces="2">
      <piece label="Hill" faces="2"/>
      <piece label="Wood" faces="1"/>
      <piece label="Hedged field" faces="2"/>
      <piece label="Stream" faces="1"/>
    </terrain>
    <terrain id="fields" label="Farmland" look="fields" pieces="3">
      <piece label="Hedged field" faces="3"/>
      <piece label="Village" faces="1"/>
      <piece label="Road" faces="1"/>
      <piece label="Wood" faces="1"/>
    </terrain>
    <terrain id="woods" label="Forest" look="woods" pieces="4">
      <piece label="Wood" faces="4"/>
      <piece label="Hill" faces="1"/>
      <piece label="Road" faces="1"/>
    </terrain>
    <terrain id="hills" label="Hills" look="hills" pieces="4">
      <piece label="Hill" faces="4"/>
      <piece label="Wood" faces="1"/>
      <piece label="Stream" faces="1"/>
    </terrain>
    <terrain id="marsh" label="Marsh" look="marsh" pieces="3">
      <piece label="Marsh" faces="3"/>
      <piece label="Lake" faces="1"/>
      <piece label="Stream" faces="1"/>
      <piece label="Wood" faces="1"/>
    </terrain>
    <terrain id="river" label="River crossing" look="river" pieces="3">
      <piece label="River with a ford" faces="2"/>
      <piece label="River with a bridge" faces="2"/>
      <piece label="Marsh" faces="1"/>
      <piece label="Village" faces="1"/>
    </terrain>
    <terrain id="town" label="Town" look="town" pieces="3">
      <piece label="Village" faces="3"/>
      <piece label="Road" faces="2"/>
      <piece label="Hedged field" faces="1"/>
    </terrain>
    <terrain id="castle" label="Castle" look="castle" pieces="3">
      <piece label="Earthwork" faces="2"/>
      <piece label="Hill" faces="2"/>
      <piece label="Village" faces="1"/>
      <piece label="Road" faces="1"/>
    </terrain>
    <terrain id="port" label="Harbour" look="port" pieces="2">
      <piece label="Village" faces="2"/>
      <piece label="Marsh" faces="2"/>
      <piece label="Road" faces="1"/>
      <piece label="Hill" faces="1"/>
    </terrain>
    <terrain id="mountains" label="Mountains" look="mountains" closed="yes"/>
    <terrain id="sea" label="Sea" look="sea" closed="yes"/>
  </campaign>
  <side id="a" name="Red" letter="A" colour="#c01c28" moves-on="3" per-force="1" per-baggage="1"
        per-minor="1" per-major="2"/>
  <side id="b" name="Blue" letter="B" colour="#1c71d8" moves-on="3" per-force="1" per-baggage="1"
        per-minor="1" per-major="2"/>
</scenario>
