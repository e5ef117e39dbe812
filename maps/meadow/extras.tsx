<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="1712" tileheight="1000" tilecount="6" columns="0" version="1.8" name="extras">
 <tile id="0">
  <image source="open-ground.png" width="1712" height="1000" />
 </tile>
 <tile id="1">
  <image source="bridge.png" width="426" height="86" />
 </tile>
 <tile id="2">
  <image source="finish-gate.png" width="310" height="239" />
  <animation>
   <frame tileid="2" duration="240" />
   <frame tileid="3" duration="240" />
   <frame tileid="4" duration="240" />
   <frame tileid="5" duration="240" />
  </animation>
 </tile>
 <tile id="3">
  <image source="finish-gate-2.png" width="310" height="239" />
 </tile>
 <tile id="4">
  <image source="finish-gate-3.png" width="310" height="239" />
 </tile>
 <tile id="5">
  <image source="finish-gate-4.png" width="310" height="239" />
 </tile>
</tileset>
