<?xml version='1.0' encoding='UTF-8'?>
<tileset name="stamps" tilewidth="112" tileheight="128" tilecount="64" columns="8" objectalignment="center">
 <image source="stamps.png" width="896" height="1024" />
 <properties>
  <property name="stamps" type="bool" value="true" />
 </properties>
 <tile id="0" type="credits">
  <properties>
   <property name="amount" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1" type="credits">
  <properties>
   <property name="amount" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2" type="credits">
  <properties>
   <property name="amount" type="int" value="3" />
  </properties>
 </tile>
 <tile id="3" type="credits">
  <properties>
   <property name="amount" type="int" value="4" />
  </properties>
 </tile>
 <tile id="4" type="credits">
  <properties>
   <property name="amount" type="int" value="5" />
  </properties>
 </tile>
 <tile id="5" type="credits">
  <properties>
   <property name="amount" type="int" value="6" />
  </properties>
 </tile>
 <tile id="6" type="credits">
  <properties>
   <property name="amount" type="int" value="7" />
  </properties>
 </tile>
 <tile id="7" type="credits">
  <properties>
   <property name="amount" type="int" value="8" />
  </properties>
 </tile>
 <tile id="8" type="credits">
  <properties>
   <property name="amount" type="int" value="9" />
  </properties>
 </tile>
 <tile id="9" type="credits">
  <properties>
   <property name="amount" type="int" value="10" />
  </properties>
 </tile>
 <tile id="10" type="fan" />
 <tile id="11" type="jetpack" />
 <tile id="12" type="lose-die">
  <properties>
   <property name="count" type="int" value="1" />
  </properties>
 </tile>
 <tile id="13" type="lose-die">
  <properties>
   <property name="count" type="int" value="2" />
  </properties>
 </tile>
 <tile id="14" type="lose-die">
  <properties>
   <property name="count" type="int" value="3" />
  </properties>
 </tile>
 <tile id="15" type="gain-die" />
 <tile id="16" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="3" />
  </properties>
 </tile>
 <tile id="17" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="4" />
  </properties>
 </tile>
 <tile id="18" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="5" />
  </properties>
 </tile>
 <tile id="19" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="6" />
  </properties>
 </tile>
 <tile id="20" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="7" />
  </properties>
 </tile>
 <tile id="21" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="8" />
  </properties>
 </tile>
 <tile id="22" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="9" />
  </properties>
 </tile>
 <tile id="23" type="gain-die">
  <properties>
   <property name="max_price" type="int" value="10" />
  </properties>
 </tile>
 <tile id="24" type="shortcut">
  <properties>
   <property name="money" type="int" value="4" />
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="25" type="shortcut">
  <properties>
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="26" type="shortcut">
  <properties>
   <property name="money" type="int" value="9" />
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="27" type="shortcut">
  <properties>
   <property name="feet" type="int" value="2" />
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="28" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="29" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="30" type="shortcut">
  <properties>
   <property name="feet" type="int" value="6" />
   <property name="money" type="int" value="10" />
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="31" type="shortcut-exit">
  <properties>
   <property name="pair" type="string" value="A" />
  </properties>
 </tile>
 <tile id="32" type="shortcut">
  <properties>
   <property name="money" type="int" value="4" />
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="33" type="shortcut">
  <properties>
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="34" type="shortcut">
  <properties>
   <property name="money" type="int" value="9" />
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="35" type="shortcut">
  <properties>
   <property name="feet" type="int" value="2" />
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="36" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="37" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="38" type="shortcut">
  <properties>
   <property name="feet" type="int" value="6" />
   <property name="money" type="int" value="10" />
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="39" type="shortcut-exit">
  <properties>
   <property name="pair" type="string" value="B" />
  </properties>
 </tile>
 <tile id="40" type="shortcut">
  <properties>
   <property name="money" type="int" value="4" />
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="41" type="shortcut">
  <properties>
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="42" type="shortcut">
  <properties>
   <property name="money" type="int" value="9" />
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="43" type="shortcut">
  <properties>
   <property name="feet" type="int" value="2" />
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="44" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="45" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="46" type="shortcut">
  <properties>
   <property name="feet" type="int" value="6" />
   <property name="money" type="int" value="10" />
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="47" type="shortcut-exit">
  <properties>
   <property name="pair" type="string" value="C" />
  </properties>
 </tile>
 <tile id="48" type="shortcut">
  <properties>
   <property name="money" type="int" value="4" />
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="49" type="shortcut">
  <properties>
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="50" type="shortcut">
  <properties>
   <property name="money" type="int" value="9" />
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="51" type="shortcut">
  <properties>
   <property name="feet" type="int" value="2" />
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="52" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="53" type="shortcut">
  <properties>
   <property name="feet" type="int" value="4" />
   <property name="money" type="int" value="6" />
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="54" type="shortcut">
  <properties>
   <property name="feet" type="int" value="6" />
   <property name="money" type="int" value="10" />
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="55" type="shortcut-exit">
  <properties>
   <property name="pair" type="string" value="D" />
  </properties>
 </tile>
 <tile id="56" type="zone" />
 <tile id="57" type="zone" />
 <tile id="58" type="zone" />
 <tile id="59" type="zone" />
 <tile id="60" type="zone" />
 <tile id="61" type="zone" />
 <tile id="62" type="zone" />
 <tile id="63" type="zone" />
</tileset>