<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="240" tileheight="260" tilecount="2" columns="2" version="1.8" name="slabs">
 <tileoffset x="-56" y="56" />
 <image source="slabs.png" width="480" height="260" />
</tileset>
