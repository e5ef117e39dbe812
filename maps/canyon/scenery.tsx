<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="1712" tileheight="1000" tilecount="56" columns="0" version="1.8" name="scenery">
 <tile id="0">
  <image source="ground.png" width="1712" height="1000" />
 </tile>
 <tile id="1">
  <image source="mesa.png" width="291" height="253" />
 </tile>
 <tile id="2">
  <image source="butte.png" width="147" height="179" />
 </tile>
 <tile id="3">
  <image source="ledge.png" width="208" height="111" />
 </tile>
 <tile id="4">
  <image source="cactus.png" width="87" height="120" />
 </tile>
 <tile id="5">
  <image source="barrel-cactus.png" width="77" height="61" />
 </tile>
 <tile id="6">
  <image source="scrub.png" width="61" height="37" />
 </tile>
 <tile id="7">
  <image source="rocks.png" width="110" height="73" />
 </tile>
 <tile id="8">
  <image source="fossil.png" width="215" height="77" />
 </tile>
 <tile id="9">
  <image source="saloon.png" width="222" height="173" />
 </tile>
 <tile id="10">
  <image source="wagon.png" width="154" height="121" />
 </tile>
 <tile id="11">
  <image source="bridge.png" width="426" height="86" />
 </tile>
 <tile id="12">
  <image source="gate.png" width="410" height="239" />
  <animation>
   <frame tileid="12" duration="240" />
   <frame tileid="13" duration="240" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
  </animation>
 </tile>
 <tile id="13">
  <image source="gate-2.png" width="410" height="239" />
 </tile>
 <tile id="14">
  <image source="gate-3.png" width="410" height="239" />
 </tile>
 <tile id="15">
  <image source="gate-4.png" width="410" height="239" />
 </tile>
 <tile id="16">
  <image source="grandstand.png" width="355" height="307" />
  <animation>
   <frame tileid="16" duration="240" />
   <frame tileid="17" duration="240" />
   <frame tileid="18" duration="240" />
   <frame tileid="19" duration="240" />
  </animation>
 </tile>
 <tile id="17">
  <image source="grandstand-2.png" width="355" height="307" />
 </tile>
 <tile id="18">
  <image source="grandstand-3.png" width="355" height="307" />
 </tile>
 <tile id="19">
  <image source="grandstand-4.png" width="355" height="307" />
 </tile>
 <tile id="20">
  <image source="crowd.png" width="287" height="127" />
  <animation>
   <frame tileid="20" duration="240" />
   <frame tileid="21" duration="240" />
   <frame tileid="22" duration="240" />
   <frame tileid="23" duration="240" />
  </animation>
 </tile>
 <tile id="21">
  <image source="crowd-2.png" width="287" height="127" />
 </tile>
 <tile id="22">
  <image source="crowd-3.png" width="287" height="127" />
 </tile>
 <tile id="23">
  <image source="crowd-4.png" width="287" height="127" />
 </tile>
 <tile id="24">
  <image source="second-crowd.png" width="287" height="129" />
  <animation>
   <frame tileid="24" duration="240" />
   <frame tileid="25" duration="240" />
   <frame tileid="26" duration="240" />
   <frame tileid="27" duration="240" />
  </animation>
 </tile>
 <tile id="25">
  <image source="second-crowd-2.png" width="287" height="129" />
 </tile>
 <tile id="26">
  <image source="second-crowd-3.png" width="287" height="129" />
 </tile>
 <tile id="27">
  <image source="second-crowd-4.png" width="287" height="129" />
 </tile>
 <tile id="28">
  <image source="huddle.png" width="176" height="129" />
  <animation>
   <frame tileid="28" duration="240" />
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
   <frame tileid="31" duration="240" />
  </animation>
 </tile>
 <tile id="29">
  <image source="huddle-2.png" width="176" height="129" />
 </tile>
 <tile id="30">
  <image source="huddle-3.png" width="176" height="129" />
 </tile>
 <tile id="31">
  <image source="huddle-4.png" width="176" height="129" />
 </tile>
 <tile id="32">
  <image source="flag.png" width="75" height="110" />
  <animation>
   <frame tileid="32" duration="240" />
   <frame tileid="33" duration="240" />
   <frame tileid="34" duration="240" />
   <frame tileid="35" duration="240" />
  </animation>
 </tile>
 <tile id="33">
  <image source="flag-2.png" width="75" height="110" />
 </tile>
 <tile id="34">
  <image source="flag-3.png" width="75" height="110" />
 </tile>
 <tile id="35">
  <image source="flag-4.png" width="75" height="110" />
 </tile>
 <tile id="36">
  <image source="second-flag.png" width="75" height="110" />
  <animation>
   <frame tileid="36" duration="240" />
   <frame tileid="37" duration="240" />
   <frame tileid="38" duration="240" />
   <frame tileid="39" duration="240" />
  </animation>
 </tile>
 <tile id="37">
  <image source="second-flag-2.png" width="75" height="110" />
 </tile>
 <tile id="38">
  <image source="second-flag-3.png" width="75" height="110" />
 </tile>
 <tile id="39">
  <image source="second-flag-4.png" width="75" height="110" />
 </tile>
 <tile id="40">
  <image source="finish-gate.png" width="410" height="239" />
  <animation>
   <frame tileid="40" duration="240" />
   <frame tileid="41" duration="240" />
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
  </animation>
 </tile>
 <tile id="41">
  <image source="finish-gate-2.png" width="410" height="239" />
 </tile>
 <tile id="42">
  <image source="finish-gate-3.png" width="410" height="239" />
 </tile>
 <tile id="43">
  <image source="finish-gate-4.png" width="410" height="239" />
 </tile>
 <tile id="44">
  <image source="lookout.png" width="268" height="212" />
  <animation>
   <frame tileid="44" duration="240" />
   <frame tileid="45" duration="240" />
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
  </animation>
 </tile>
 <tile id="45">
  <image source="lookout-2.png" width="268" height="212" />
 </tile>
 <tile id="46">
  <image source="lookout-3.png" width="268" height="212" />
 </tile>
 <tile id="47">
  <image source="lookout-4.png" width="268" height="212" />
 </tile>
 <tile id="48">
  <image source="waterfall.png" width="214" height="225" />
  <animation>
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
  </animation>
 </tile>
 <tile id="49">
  <image source="waterfall-2.png" width="214" height="225" />
 </tile>
 <tile id="50">
  <image source="waterfall-3.png" width="214" height="225" />
 </tile>
 <tile id="51">
  <image source="waterfall-4.png" width="214" height="225" />
 </tile>
 <tile id="52">
  <image source="wind-pump.png" width="110" height="202" />
  <animation>
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
   <frame tileid="54" duration="240" />
   <frame tileid="55" duration="240" />
  </animation>
 </tile>
 <tile id="53">
  <image source="wind-pump-2.png" width="110" height="202" />
 </tile>
 <tile id="54">
  <image source="wind-pump-3.png" width="110" height="202" />
 </tile>
 <tile id="55">
  <image source="wind-pump-4.png" width="110" height="202" />
 </tile>
</tileset>
