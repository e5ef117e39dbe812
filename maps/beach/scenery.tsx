<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="1712" tileheight="1000" tilecount="68" columns="0" version="1.8" name="scenery">
 <tile id="0">
  <image source="ground.png" width="1712" height="1000" />
 </tile>
 <tile id="1">
  <image source="blue-hut.png" width="128" height="151" />
 </tile>
 <tile id="2">
  <image source="pink-hut.png" width="128" height="151" />
 </tile>
 <tile id="3">
  <image source="green-hut.png" width="128" height="151" />
 </tile>
 <tile id="4">
  <image source="red-parasol.png" width="168" height="123" />
 </tile>
 <tile id="5">
  <image source="lilac-parasol.png" width="168" height="123" />
 </tile>
 <tile id="6">
  <image source="palm.png" width="156" height="194" />
 </tile>
 <tile id="7">
  <image source="rocks.png" width="110" height="73" />
 </tile>
 <tile id="8">
  <image source="sandcastle.png" width="149" height="135" />
 </tile>
 <tile id="9">
  <image source="surfboards.png" width="109" height="104" />
 </tile>
 <tile id="10">
  <image source="shells.png" width="64" height="40" />
 </tile>
 <tile id="11">
  <image source="ball.png" width="57" height="55" />
 </tile>
 <tile id="12">
  <image source="gate.png" width="310" height="239" />
  <animation>
   <frame tileid="12" duration="240" />
   <frame tileid="13" duration="240" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
  </animation>
 </tile>
 <tile id="13">
  <image source="gate-2.png" width="310" height="239" />
 </tile>
 <tile id="14">
  <image source="gate-3.png" width="310" height="239" />
 </tile>
 <tile id="15">
  <image source="gate-4.png" width="310" height="239" />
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
  <image source="lighthouse.png" width="177" height="303" />
  <animation>
   <frame tileid="40" duration="240" />
   <frame tileid="41" duration="240" />
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
  </animation>
 </tile>
 <tile id="41">
  <image source="lighthouse-2.png" width="177" height="303" />
 </tile>
 <tile id="42">
  <image source="lighthouse-3.png" width="177" height="303" />
 </tile>
 <tile id="43">
  <image source="lighthouse-4.png" width="177" height="303" />
 </tile>
 <tile id="44">
  <image source="crab.png" width="96" height="63" />
  <animation>
   <frame tileid="44" duration="240" />
   <frame tileid="45" duration="240" />
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
  </animation>
 </tile>
 <tile id="45">
  <image source="crab-2.png" width="96" height="63" />
 </tile>
 <tile id="46">
  <image source="crab-3.png" width="96" height="63" />
 </tile>
 <tile id="47">
  <image source="crab-4.png" width="96" height="63" />
 </tile>
 <tile id="48">
  <image source="swimmer.png" width="124" height="73" />
  <animation>
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
  </animation>
 </tile>
 <tile id="49">
  <image source="swimmer-2.png" width="124" height="73" />
 </tile>
 <tile id="50">
  <image source="swimmer-3.png" width="124" height="73" />
 </tile>
 <tile id="51">
  <image source="swimmer-4.png" width="124" height="73" />
 </tile>
 <tile id="52">
  <image source="second-swimmer.png" width="124" height="73" />
  <animation>
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
   <frame tileid="54" duration="240" />
   <frame tileid="55" duration="240" />
  </animation>
 </tile>
 <tile id="53">
  <image source="second-swimmer-2.png" width="124" height="73" />
 </tile>
 <tile id="54">
  <image source="second-swimmer-3.png" width="124" height="73" />
 </tile>
 <tile id="55">
  <image source="second-swimmer-4.png" width="124" height="73" />
 </tile>
 <tile id="56">
  <image source="buoy.png" width="88" height="69" />
  <animation>
   <frame tileid="56" duration="240" />
   <frame tileid="57" duration="240" />
   <frame tileid="58" duration="240" />
   <frame tileid="59" duration="240" />
  </animation>
 </tile>
 <tile id="57">
  <image source="buoy-2.png" width="88" height="69" />
 </tile>
 <tile id="58">
  <image source="buoy-3.png" width="88" height="69" />
 </tile>
 <tile id="59">
  <image source="buoy-4.png" width="88" height="69" />
 </tile>
 <tile id="60">
  <image source="boat.png" width="168" height="156" />
  <animation>
   <frame tileid="60" duration="240" />
   <frame tileid="61" duration="240" />
   <frame tileid="62" duration="240" />
   <frame tileid="63" duration="240" />
  </animation>
 </tile>
 <tile id="61">
  <image source="boat-2.png" width="168" height="156" />
 </tile>
 <tile id="62">
  <image source="boat-3.png" width="168" height="156" />
 </tile>
 <tile id="63">
  <image source="boat-4.png" width="168" height="156" />
 </tile>
 <tile id="64">
  <image source="wave.png" width="114" height="34" />
  <animation>
   <frame tileid="64" duration="240" />
   <frame tileid="65" duration="240" />
   <frame tileid="66" duration="240" />
   <frame tileid="67" duration="240" />
  </animation>
 </tile>
 <tile id="65">
  <image source="wave-2.png" width="114" height="34" />
 </tile>
 <tile id="66">
  <image source="wave-3.png" width="114" height="34" />
 </tile>
 <tile id="67">
  <image source="wave-4.png" width="114" height="34" />
 </tile>
</tileset>
