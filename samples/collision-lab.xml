<!-- Five small scenes to step through, a state each: tunnelling, a rounded corner, two hits in a frame, a seam and
     a resting pair. It is in classic mode, faults and all. -->
<game>
  <window name="Collision Lab">
    <width>640</width>
    <height>420</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables><variable name="titletop">24</variable></variables>
  <objects>
    <object name="hint">
      <sprite><text><content>F11 steps to each hit.  Game > Exact physics compares the modes.  Keys 1 to 5 change the idea.</content><size>14</size><color>color.grey</color></text></sprite>
      <position><x>window.width.center - hint.width / 2</x><y>392</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <!-- Tunnelling -->
    <object name="tunnellingtitle">
      <sprite><text><content>Tunnelling</content><size>34</size></text></sprite>
      <position><x>window.width.center - tunnellingtitle.width / 2</x><y>titletop</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="tunnellingnote">
      <sprite><text><content>Classic lets a pair react once a frame, so the third bounce is lost.</content><size>17</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - tunnellingnote.width / 2</x><y>72</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="pellet">
      <sprite><rectangle><width>20</width><height>20</height><color>color.yellow</color></rectangle></sprite>
      <position><x>306</x><y>210</y></position>
      <velocity><x>64</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="bars"><bounce /></collision>
      </collisions>
    </object>
    <group name="bars">
      <sprite><rectangle><width>4</width><height>120</height><color>color.lightgrey</color></rectangle></sprite>
      <position><y>160</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member name="leftbar"><position><x>296</x></position></member>
      <member name="rightbar"><position><x>340</x></position></member>
    </group>
    <!-- A rounded corner -->
    <object name="cornertitle">
      <sprite><text><content>A rounded corner</content><size>34</size></text></sprite>
      <position><x>window.width.center - cornertitle.width / 2</x><y>titletop</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="cornernote">
      <sprite><text><content>A circle meets a box that is grown by its radius, with round corners.</content><size>17</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - cornernote.width / 2</x><y>72</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="disc">
      <sprite><circle><radius>30</radius><color>color.cyan</color></circle></sprite>
      <position><x>110</x><y>110</y></position>
      <velocity><x>18</x><y>7</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="block"><bounce /></collision>
        <collision edge="all"><bounce /></collision>
      </collisions>
    </object>
    <object name="block">
      <sprite><rectangle><width>140</width><height>100</height><color>color.grey</color></rectangle></sprite>
      <position><x>330</x><y>240</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <!-- Two hits in a frame -->
    <object name="twicetitle">
      <sprite><text><content>Two hits in a frame</content><size>34</size></text></sprite>
      <position><x>window.width.center - twicetitle.width / 2</x><y>titletop</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="twicenote">
      <sprite><text><content>The earliest hit is handled first, and the rest of the frame is swept again.</content><size>17</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - twicenote.width / 2</x><y>72</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="puck">
      <sprite><rectangle><width>24</width><height>24</height><color>color.orange</color></rectangle></sprite>
      <position><x>250</x><y>170</y></position>
      <velocity><x>50</x><y>40</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="nook"><bounce /></collision>
        <collision edge="all"><bounce /></collision>
      </collisions>
    </object>
    <group name="nook">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member name="side">
        <sprite><rectangle><width>16</width><height>170</height><color>color.grey</color></rectangle></sprite>
        <position><x>410</x><y>150</y></position>
      </member>
      <member name="floor">
        <sprite><rectangle><width>160</width><height>16</height><color>color.grey</color></rectangle></sprite>
        <position><x>250</x><y>304</y></position>
      </member>
    </group>
    <!-- A seam -->
    <object name="seamtitle">
      <sprite><text><content>A seam</content><size>34</size></text></sprite>
      <position><x>window.width.center - seamtitle.width / 2</x><y>titletop</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="seamnote">
      <sprite><text><content>Classic breaks the first brick only; exact breaks both and turns once.</content><size>17</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - seamnote.width / 2</x><y>72</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="drop">
      <sprite><circle><radius>16</radius><color>color.magenta</color></circle></sprite>
      <position><x>304</x><y>130</y></position>
      <velocity><x>0</x><y>24</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="pair"><bounce /></collision>
        <collision edge="all"><bounce /></collision>
      </collisions>
    </object>
    <object name="pair">
      <sprite>
        <grid>
          <columns>2</columns><rows>1</rows><padding><x>0</x><y>0</y></padding>
          <rectangle><width>110</width><height>36</height><color>color.brown</color></rectangle>
        </grid>
      </sprite>
      <position><x>210</x><y>280</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="drop"><die /></collision>
      </collisions>
    </object>
    <!-- A resting pair -->
    <object name="restingtitle">
      <sprite><text><content>A resting pair</content><size>34</size></text></sprite>
      <position><x>window.width.center - restingtitle.width / 2</x><y>titletop</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="restingnote">
      <sprite><text><content>Neither moves, so their rule never runs. Ask Why? with F7, then add watch.</content><size>17</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - restingnote.width / 2</x><y>72</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="mat">
      <sprite><rectangle><width>160</width><height>90</height><color>color.darkgreen</color></rectangle></sprite>
      <position><x>240</x><y>200</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="cat">
      <sprite><rectangle><width>50</width><height>50</height><color>color.green</color></rectangle></sprite>
      <position><x>295</x><y>220</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="mat"><inc variable="cat.touches" /></collision>
      </collisions>
      <variables>
        <variable name="touches">0</variable>
      </variables>
    </object>
    <object name="touches">
      <sprite><text><number>cat.touches</number><size>32</size></text></sprite>
      <position><x>420</x><y>230</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="tunnelling">
      <shows>
        <show object="hint" />
        <show object="tunnellingtitle" />
        <show object="tunnellingnote" />
        <show object="pellet" />
        <show object="bars" />
      </shows>
      <inputs>
        <input button="num1"><reset /></input>
        <input button="num2"><reset /><push state="corner" /></input>
        <input button="num3"><reset /><push state="twice" /></input>
        <input button="num4"><reset /><push state="seam" /></input>
        <input button="num5"><reset /><push state="resting" /></input>
      </inputs>
    </state>
    <state name="corner">
      <shows>
        <show object="hint" />
        <show object="cornertitle" />
        <show object="cornernote" />
        <show object="disc" />
        <show object="block" />
      </shows>
      <inputs>
        <input button="num1"><reset /></input>
        <input button="num2"><reset /><push state="corner" /></input>
        <input button="num3"><reset /><push state="twice" /></input>
        <input button="num4"><reset /><push state="seam" /></input>
        <input button="num5"><reset /><push state="resting" /></input>
      </inputs>
    </state>
    <state name="twice">
      <shows>
        <show object="hint" />
        <show object="twicetitle" />
        <show object="twicenote" />
        <show object="puck" />
        <show object="nook" />
      </shows>
      <inputs>
        <input button="num1"><reset /></input>
        <input button="num2"><reset /><push state="corner" /></input>
        <input button="num3"><reset /><push state="twice" /></input>
        <input button="num4"><reset /><push state="seam" /></input>
        <input button="num5"><reset /><push state="resting" /></input>
      </inputs>
    </state>
    <state name="seam">
      <shows>
        <show object="hint" />
        <show object="seamtitle" />
        <show object="seamnote" />
        <show object="drop" />
        <show object="pair" />
      </shows>
      <inputs>
        <input button="num1"><reset /></input>
        <input button="num2"><reset /><push state="corner" /></input>
        <input button="num3"><reset /><push state="twice" /></input>
        <input button="num4"><reset /><push state="seam" /></input>
        <input button="num5"><reset /><push state="resting" /></input>
      </inputs>
    </state>
    <state name="resting">
      <shows>
        <show object="hint" />
        <show object="restingtitle" />
        <show object="restingnote" />
        <show object="mat" />
        <show object="cat" />
        <show object="touches" />
      </shows>
      <inputs>
        <input button="num1"><reset /></input>
        <input button="num2"><reset /><push state="corner" /></input>
        <input button="num3"><reset /><push state="twice" /></input>
        <input button="num4"><reset /><push state="seam" /></input>
        <input button="num5"><reset /><push state="resting" /></input>
      </inputs>
    </state>
  </states>
</game>
