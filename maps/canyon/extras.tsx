<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="1712" tileheight="1000" tilecount="1" columns="0" version="1.8" name="extras">
 <tile id="0">
  <image source="open-ground.png" width="1712" height="1000" />
 </tile>
</tileset>
