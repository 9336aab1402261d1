<!-- Set down slowly on the green pad before the fuel runs out. The ship and the mountains collide by their drawn
     pixels. Runs in XMLGameEngine too. -->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../assets/xmlgameengine.xsd">
  <window name="Lander">
    <width>800</width>
    <height>600</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables>
    <variable name="gravity">0.012</variable>
    <variable name="thrust">0.04</variable>
    <variable name="gentle">1.3</variable>
  </variables>
  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>2</height><color>color.grey</color></rectangle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><position><x>67</x><y>31</y></position></member>
      <member><position><x>278</x><y>180</y></position></member>
      <member><position><x>489</x><y>329</y></position></member>
      <member><position><x>700</x><y>138</y></position></member>
      <member><position><x>121</x><y>287</y></position></member>
      <member><position><x>332</x><y>96</y></position></member>
      <member><position><x>543</x><y>245</y></position></member>
      <member><position><x>754</x><y>54</y></position></member>
      <member><position><x>175</x><y>203</y></position></member>
      <member><position><x>386</x><y>12</y></position></member>
      <member><position><x>597</x><y>161</y></position></member>
      <member><position><x>18</x><y>310</y></position></member>
      <member><position><x>229</x><y>119</y></position></member>
      <member><position><x>440</x><y>268</y></position></member>
      <member><position><x>651</x><y>77</y></position></member>
      <member><position><x>72</x><y>226</y></position></member>
    </group>
    <object name="earth">
      <sprite><circle><radius>26</radius><color>color.blue</color></circle></sprite>
      <position><x>640</x><y>70</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="mountains">
      <sprite>
        <line><from><x>0</x><y>90</y></from><to><x>70</x><y>20</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>70</x><y>20</y></from><to><x>130</x><y>110</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>130</x><y>110</y></from><to><x>190</x><y>70</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>190</x><y>70</y></from><to><x>270</x><y>170</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>270</x><y>170</y></from><to><x>340</x><y>120</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>340</x><y>120</y></from><to><x>400</x><y>10</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>400</x><y>10</y></from><to><x>450</x><y>130</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>450</x><y>130</y></from><to><x>490</x><y>200</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>610</x><y>200</y></from><to><x>660</x><y>130</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>660</x><y>130</y></from><to><x>700</x><y>150</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>700</x><y>150</y></from><to><x>750</x><y>60</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
        <line><from><x>750</x><y>60</y></from><to><x>798</x><y>100</y></to><color>color.lightgrey</color><thickness>2</thickness></line>
      </sprite>
      <position><x>0</x><y>360</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
    </object>
    <object name="pad">
      <sprite><rectangle><width>118</width><height>8</height><color>color.green</color></rectangle></sprite>
      <position><x>492</x><y>560</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="lander">
      <sprite>
        <line><from><x>0</x><y>32</y></from><to><x>7</x><y>20</y></to><color>color.cyan</color><thickness>2</thickness></line>
        <line><from><x>7</x><y>20</y></from><to><x>7</x><y>8</y></to><color>color.cyan</color><thickness>2</thickness></line>
        <line><from><x>7</x><y>8</y></from><to><x>16</x><y>0</y></to><color>color.cyan</color><thickness>2</thickness></line>
        <line><from><x>16</x><y>0</y></from><to><x>25</x><y>8</y></to><color>color.cyan</color><thickness>2</thickness></line>
        <line><from><x>25</x><y>8</y></from><to><x>25</x><y>20</y></to><color>color.cyan</color><thickness>2</thickness></line>
        <line><from><x>25</x><y>20</y></from><to><x>32</x><y>32</y></to><color>color.cyan</color><thickness>2</thickness></line>
        <line><from><x>7</x><y>20</y></from><to><x>25</x><y>20</y></to><color>color.cyan</color><thickness>2</thickness></line>
      </sprite>
      <position><x>140</x><y>60</y></position>
      <velocity><x>1</x><y>0</y></velocity>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <collisions>
        <enabled>true</enabled><type>pixel</type>
        <collision edge="horizontal"><stick /></collision>
        <collision edge="top"><stick /></collision>
        <collision object="mountains"><inc variable="lander.crashes" /><stop /></collision>
        <collision object="pad"><slower>gentle</slower><inc variable="lander.landings" /><stop /></collision>
        <collision object="pad"><faster>gentle</faster><inc variable="lander.crashes" /><stop /></collision>
      </collisions>
      <actions>
        <action name="up"><accelerate direction="up" burn="fuel">thrust</accelerate></action>
        <action name="left"><accelerate direction="left" burn="fuel">thrust / 2</accelerate></action>
        <action name="right"><accelerate direction="right" burn="fuel">thrust / 2</accelerate></action>
      </actions>
      <variables>
        <variable name="fuel">500</variable>
        <variable name="landings">0</variable>
        <variable name="crashes">0</variable>
      </variables>
    </object>
    <object name="fuellabel">
      <sprite><text><content>fuel</content><size>26</size><color>color.lightgrey</color></text></sprite>
      <position><x>20</x><y>18</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="fuel">
      <sprite><text><number>lander.fuel</number><size>26</size><color>color.orange</color></text></sprite>
      <position><x>fuellabel.width + 32</x><y>18</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <!-- Words for the title and the two endings -->
    <object name="title">
      <sprite><text><content>LANDER</content><size>84</size><color>color.cyan</color></text></sprite>
      <position><x>window.width.center - title.width / 2</x><y>120</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="help">
      <sprite><text><content>up fires the engine, left and right steer</content><size>22</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - help.width / 2</x><y>220</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="prompt">
      <sprite><text><content>press space</content><size>28</size></text></sprite>
      <position><x>window.width.center - prompt.width / 2</x><y>290</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="won">
      <sprite><text><content>TOUCHDOWN</content><size>72</size><color>color.cyan</color></text></sprite>
      <position><x>window.width.center - won.width / 2</x><y>160</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lost">
      <sprite><text><content>CRASHED</content><size>72</size><color>color.red</color></text></sprite>
      <position><x>window.width.center - lost.width / 2</x><y>160</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows>
        <show object="stars" />
        <show object="earth" />
        <show object="mountains" />
        <show object="pad" />
        <show object="lander" />
        <show object="title" />
        <show object="help" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="stars" />
        <show object="earth" />
        <show object="mountains" />
        <show object="pad" />
        <show object="lander" />
        <show object="fuellabel" />
        <show object="fuel" />
      </shows>
      <inputs>
        <input button="up"><trigger object="lander" action="up" /></input>
        <input button="left"><trigger object="lander" action="left" /></input>
        <input button="right"><trigger object="lander" action="right" /></input>
      </inputs>
      <conditions>
        <condition object="lander" variable="crashes"><atleast>1</atleast><push state="lost" /></condition>
        <condition object="lander" variable="landings"><atleast>1</atleast><push state="won" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="stars" />
        <show object="earth" />
        <show object="mountains" />
        <show object="pad" />
        <show object="lander" />
        <show object="won" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="stars" />
        <show object="earth" />
        <show object="mountains" />
        <show object="pad" />
        <show object="lander" />
        <show object="lost" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
