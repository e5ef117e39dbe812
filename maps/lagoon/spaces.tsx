<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="128" tileheight="148" tilecount="14" columns="14" version="1.8" name="spaces">
 <image source="spaces.png" width="1792" height="148" />
 <tile id="0" type="track" />
 <tile id="1" type="track" />
 <tile id="2" type="track" />
 <tile id="3" type="track" />
 <tile id="4" type="start" />
 <tile id="5" type="finish" />
 <tile id="6" type="water">
  <animation>
   <frame tileid="6" duration="240" />
   <frame tileid="7" duration="240" />
   <frame tileid="8" duration="240" />
   <frame tileid="9" duration="240" />
  </animation>
 </tile>
 <tile id="7" type="water" />
 <tile id="8" type="water" />
 <tile id="9" type="water" />
 <tile id="10" type="water">
  <animation>
   <frame tileid="10" duration="240" />
   <frame tileid="11" duration="240" />
   <frame tileid="12" duration="240" />
   <frame tileid="13" duration="240" />
  </animation>
 </tile>
 <tile id="11" type="water" />
 <tile id="12" type="water" />
 <tile id="13" type="water" />
</tileset>
