<?xml version="1.0" encoding="UTF-8"?>
<!-- Every type on both sides, with no generals. An id is the side and the type. -->
<scenario version="1" id="all-types" rules="dba" title="All types">
  <side id="a" name="Red" letter="A">
    <command id="red" name="Red">
      <unit id="aEl" type="El"/>
      <unit id="aKn" type="Kn"/>
      <unit id="aCv" type="Cv"/>
      <unit id="aLH" type="LH"/>
      <unit id="aCm" type="Cm"/>
      <unit id="aSCh" type="SCh"/>
      <unit id="aSp" type="Sp"/>
      <unit id="aPk" type="Pk"/>
      <unit id="aBd" type="Bd"/>
      <unit id="aAx" type="Ax"/>
      <unit id="aBw" type="Bw"/>
      <unit id="aWb" type="Wb"/>
      <unit id="aHd" type="Hd"/>
      <unit id="aWWg" type="WWg"/>
      <unit id="aPs" type="Ps"/>
      <unit id="aArt" type="Art"/>
      <unit id="acamp" type="camp"/>
      <unit id="aPk2" type="Pk"/>
      <unit id="aSp2" type="Sp"/>
      <unit id="aWb2" type="Wb"/>
    </command>
  </side>
  <side id="b" name="Blue" letter="B">
    <command id="blue" name="Blue">
      <unit id="bEl" type="El"/>
      <unit id="bKn" type="Kn"/>
      <unit id="bCv" type="Cv"/>
      <unit id="bLH" type="LH"/>
      <unit id="bCm" type="Cm"/>
      <unit id="bSCh" type="SCh"/>
      <unit id="bSp" type="Sp"/>
      <unit id="bPk" type="Pk"/>
      <unit id="bBd" type="Bd"/>
      <unit id="bAx" type="Ax"/>
      <unit id="bBw" type="Bw"/>
      <unit id="bWb" type="Wb"/>
      <unit id="bHd" type="Hd"/>
      <unit id="bWWg" type="WWg"/>
      <unit id="bPs" type="Ps"/>
      <unit id="bArt" type="Art"/>
      <unit id="bcamp" type="camp"/>
      <unit id="bPk2" type="Pk"/>
      <unit id="bSp2" type="Sp"/>
      <unit id="bWb2" type="Wb"/>
    </command>
  </side>
</scenario>
