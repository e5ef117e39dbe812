<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="1712" tileheight="1000" tilecount="45" columns="0" version="1.8" name="scenery">
 <tile id="0">
  <image source="ground.png" width="1712" height="1000" />
 </tile>
 <tile id="1">
  <image source="palm.png" width="156" height="194" />
 </tile>
 <tile id="2">
  <image source="second-palm.png" width="167" height="194" />
 </tile>
 <tile id="3">
  <image source="hibiscus.png" width="109" height="75" />
 </tile>
 <tile id="4">
  <image source="flowers.png" width="64" height="53" />
 </tile>
 <tile id="5">
  <image source="rocks.png" width="122" height="74" />
 </tile>
 <tile id="6">
  <image source="islet.png" width="212" height="200" />
 </tile>
 <tile id="7">
  <image source="stilt-hut.png" width="145" height="151" />
 </tile>
 <tile id="8">
  <image source="idol.png" width="81" height="102" />
 </tile>
 <tile id="9">
  <image source="gate.png" width="310" height="239" />
  <animation>
   <frame tileid="9" duration="240" />
   <frame tileid="10" duration="240" />
   <frame tileid="11" duration="240" />
   <frame tileid="12" duration="240" />
  </animation>
 </tile>
 <tile id="10">
  <image source="gate-2.png" width="310" height="239" />
 </tile>
 <tile id="11">
  <image source="gate-3.png" width="310" height="239" />
 </tile>
 <tile id="12">
  <image source="gate-4.png" width="310" height="239" />
 </tile>
 <tile id="13">
  <image source="volcano.png" width="345" height="302" />
  <animation>
   <frame tileid="13" duration="240" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
   <frame tileid="16" duration="240" />
  </animation>
 </tile>
 <tile id="14">
  <image source="volcano-2.png" width="345" height="302" />
 </tile>
 <tile id="15">
  <image source="volcano-3.png" width="345" height="302" />
 </tile>
 <tile id="16">
  <image source="volcano-4.png" width="345" height="302" />
 </tile>
 <tile id="17">
  <image source="torch.png" width="62" height="120" />
  <animation>
   <frame tileid="17" duration="240" />
   <frame tileid="18" duration="240" />
   <frame tileid="19" duration="240" />
   <frame tileid="20" duration="240" />
  </animation>
 </tile>
 <tile id="18">
  <image source="torch-2.png" width="62" height="120" />
 </tile>
 <tile id="19">
  <image source="torch-3.png" width="62" height="120" />
 </tile>
 <tile id="20">
  <image source="torch-4.png" width="62" height="120" />
 </tile>
 <tile id="21">
  <image source="canoe.png" width="260" height="123" />
  <animation>
   <frame tileid="21" duration="240" />
   <frame tileid="22" duration="240" />
   <frame tileid="23" duration="240" />
   <frame tileid="24" duration="240" />
  </animation>
 </tile>
 <tile id="22">
  <image source="canoe-2.png" width="260" height="123" />
 </tile>
 <tile id="23">
  <image source="canoe-3.png" width="260" height="123" />
 </tile>
 <tile id="24">
  <image source="canoe-4.png" width="260" height="123" />
 </tile>
 <tile id="25">
  <image source="second-canoe.png" width="260" height="139" />
  <animation>
   <frame tileid="25" duration="240" />
   <frame tileid="26" duration="240" />
   <frame tileid="27" duration="240" />
   <frame tileid="28" duration="240" />
  </animation>
 </tile>
 <tile id="26">
  <image source="second-canoe-2.png" width="260" height="139" />
 </tile>
 <tile id="27">
  <image source="second-canoe-3.png" width="260" height="139" />
 </tile>
 <tile id="28">
  <image source="second-canoe-4.png" width="260" height="139" />
 </tile>
 <tile id="29">
  <image source="huddle.png" width="176" height="128" />
  <animation>
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
   <frame tileid="31" duration="240" />
   <frame tileid="32" duration="240" />
  </animation>
 </tile>
 <tile id="30">
  <image source="huddle-2.png" width="176" height="128" />
 </tile>
 <tile id="31">
  <image source="huddle-3.png" width="176" height="128" />
 </tile>
 <tile id="32">
  <image source="huddle-4.png" width="176" height="128" />
 </tile>
 <tile id="33">
  <image source="whale.png" width="208" height="123" />
  <animation>
   <frame tileid="33" duration="240" />
   <frame tileid="34" duration="240" />
   <frame tileid="35" duration="240" />
   <frame tileid="36" duration="240" />
  </animation>
 </tile>
 <tile id="34">
  <image source="whale-2.png" width="208" height="123" />
 </tile>
 <tile id="35">
  <image source="whale-3.png" width="208" height="123" />
 </tile>
 <tile id="36">
  <image source="whale-4.png" width="208" height="123" />
 </tile>
 <tile id="37">
  <image source="boat.png" width="168" height="156" />
  <animation>
   <frame tileid="37" duration="240" />
   <frame tileid="38" duration="240" />
   <frame tileid="39" duration="240" />
   <frame tileid="40" duration="240" />
  </animation>
 </tile>
 <tile id="38">
  <image source="boat-2.png" width="168" height="156" />
 </tile>
 <tile id="39">
  <image source="boat-3.png" width="168" height="156" />
 </tile>
 <tile id="40">
  <image source="boat-4.png" width="168" height="156" />
 </tile>
 <tile id="41">
  <image source="wave.png" width="114" height="34" />
  <animation>
   <frame tileid="41" duration="240" />
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
   <frame tileid="44" duration="240" />
  </animation>
 </tile>
 <tile id="42">
  <image source="wave-2.png" width="114" height="34" />
 </tile>
 <tile id="43">
  <image source="wave-3.png" width="114" height="34" />
 </tile>
 <tile id="44">
  <image source="wave-4.png" width="114" height="34" />
 </tile>
</tileset>
