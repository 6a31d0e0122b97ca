<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="eggerland" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="eggerland.png" width="128" height="128"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="rock"/>
 <tile id="2" type="tree"/>
 <tile id="3" type="water"/>
 <tile id="4" type="lava"/>
 <tile id="5" type="sand"/>
 <tile id="6" type="grass"/>
 <tile id="7" type="bridge"/>
 <tile id="8" type="arrow-up"/>
 <tile id="9" type="arrow-right"/>
 <tile id="10" type="arrow-down"/>
 <tile id="11" type="arrow-left"/>
 <tile id="12" type="crumbling-new"/>
 <tile id="13" type="crumbling-worn"/>
 <tile id="14" type="crumbling-failing"/>
 <tile id="15" type="warp"/>
 <tile id="16" type="current-up"/>
 <tile id="17" type="current-right"/>
 <tile id="18" type="current-down"/>
 <tile id="19" type="current-left"/>
 <tile id="20" type="exit"/>
 <tile id="21" type="exit"/>
 <tile id="22" type="heart"/>
 <tile id="23" type="heart"><properties><property name="shots" type="int" value="2"/></properties></tile>
 <tile id="24" type="chest"/>
 <tile id="25" type="framer"/>
 <tile id="26" type="lolo"/>
 <tile id="27" type="medusa"/>
 <tile id="28" type="snakey"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="29" type="snakey"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="30" type="snakey"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="31" type="snakey"><properties><property name="facing" value="left"/></properties></tile>
 <tile id="32" type="leeper"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="33" type="leeper"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="34" type="leeper"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="35" type="leeper"><properties><property name="facing" value="left"/></properties></tile>
 <tile id="36" type="rocky"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="37" type="rocky"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="38" type="rocky"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="39" type="rocky"><properties><property name="facing" value="left"/></properties></tile>
 <tile id="40" type="alma"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="41" type="alma"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="42" type="alma"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="43" type="alma"><properties><property name="facing" value="left"/></properties></tile>
 <tile id="44" type="skull"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="45" type="skull"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="46" type="skull"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="47" type="skull"><properties><property name="facing" value="left"/></properties></tile>
 <tile id="48" type="gol"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="49" type="gol"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="50" type="gol"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="51" type="gol"><properties><property name="facing" value="left"/></properties></tile>
 <tile id="52" type="moby"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="53" type="moby"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="54" type="moby"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="55" type="moby"><properties><property name="facing" value="left"/></properties></tile>
 <tile id="56" type="don-medusa"><properties><property name="facing" value="up"/></properties></tile>
 <tile id="57" type="don-medusa"><properties><property name="facing" value="right"/></properties></tile>
 <tile id="58" type="don-medusa"><properties><property name="facing" value="down"/></properties></tile>
 <tile id="59" type="don-medusa"><properties><property name="facing" value="left"/></properties></tile>
</tileset>
