<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="208" tileheight="228" tilecount="2" columns="2" version="1.8" name="slabs">
 <tileoffset x="-40" y="40" />
 <image source="slabs.png" width="416" height="228" />
</tileset>
