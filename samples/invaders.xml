<!-- Shoot the marching block before it lands. The block moves in lockstep, and the gun fires one shot at a time.
     Runs in XMLGameEngine too. -->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../assets/xmlgameengine.xsd">
  <window name="Invaders">
    <width>800</width>
    <height>600</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables>
    <variable name="speed">6</variable>
    <variable name="march">1.5</variable>
    <variable name="drop">26</variable>
  </variables>
  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>2</height><color>color.grey</color></rectangle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><position><x>41</x><y>23</y></position></member>
      <member><position><x>214</x><y>280</y></position></member>
      <member><position><x>387</x><y>37</y></position></member>
      <member><position><x>560</x><y>294</y></position></member>
      <member><position><x>733</x><y>51</y></position></member>
      <member><position><x>116</x><y>308</y></position></member>
      <member><position><x>289</x><y>65</y></position></member>
      <member><position><x>462</x><y>322</y></position></member>
      <member><position><x>635</x><y>79</y></position></member>
      <member><position><x>18</x><y>336</y></position></member>
      <member><position><x>191</x><y>93</y></position></member>
      <member><position><x>364</x><y>350</y></position></member>
      <member><position><x>537</x><y>107</y></position></member>
      <member><position><x>710</x><y>364</y></position></member>
    </group>
    <object name="ground">
      <sprite><rectangle><width>window.right</width><height>24</height><color>color.darkgreen</color></rectangle></sprite>
      <position><x>0</x><y>window.bottom - 24</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <!-- The rows are staggered, so that only one invader meets an edge at a time and the block turns once. -->
    <group name="invaders" class="invader">
      <velocity><x>march</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled><lockstep>true</lockstep>
        <collision edge="horizontal"><bounce /><move direction="down">drop</move></collision>
        <collision object="shot"><inc variable="gun.score" /><die /></collision>
      </collisions>
      <member>
        <sprite>
          <grid>
            <columns>7</columns><rows>1</rows><padding><x>34</x><y>0</y></padding>
            <circle><radius>15</radius><color>color.magenta</color></circle>
          </grid>
        </sprite>
        <position><x>90</x><y>70</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>7</columns><rows>1</rows><padding><x>34</x><y>0</y></padding>
            <circle><radius>15</radius><color>color.cyan</color></circle>
          </grid>
        </sprite>
        <position><x>99</x><y>116</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>7</columns><rows>1</rows><padding><x>34</x><y>0</y></padding>
            <circle><radius>15</radius><color>color.yellow</color></circle>
          </grid>
        </sprite>
        <position><x>108</x><y>162</y></position>
      </member>
    </group>
    <object name="frontline">
      <sprite><rectangle><width>window.right</width><height>2</height><color>color.darkgrey</color></rectangle></sprite>
      <position><x>0</x><y>window.bottom - 76</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="invader"><inc variable="gun.invaded" /></collision>
      </collisions>
    </object>
    <object name="shot" class="projectile">
      <sprite><rectangle><width>4</width><height>16</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-14</y></velocity>
      <collisions>
        <enabled>false</enabled>
        <collision edge="top"><die /></collision>
        <collision class="invader"><die /></collision>
      </collisions>
    </object>
    <object name="gun">
      <sprite>
        <line><from><x>0</x><y>24</y></from><to><x>0</x><y>14</y></to><color>color.green</color><thickness>3</thickness></line>
        <line><from><x>0</x><y>14</y></from><to><x>16</x><y>14</y></to><color>color.green</color><thickness>3</thickness></line>
        <line><from><x>16</x><y>14</y></from><to><x>20</x><y>0</y></to><color>color.green</color><thickness>3</thickness></line>
        <line><from><x>20</x><y>0</y></from><to><x>24</x><y>14</y></to><color>color.green</color><thickness>3</thickness></line>
        <line><from><x>24</x><y>14</y></from><to><x>40</x><y>14</y></to><color>color.green</color><thickness>3</thickness></line>
        <line><from><x>40</x><y>14</y></from><to><x>40</x><y>24</y></to><color>color.green</color><thickness>3</thickness></line>
        <line><from><x>40</x><y>24</y></from><to><x>0</x><y>24</y></to><color>color.green</color><thickness>3</thickness></line>
      </sprite>
      <position><x>window.width.center - 21</x><y>window.bottom - 52</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">speed</move></action>
        <action name="right"><move direction="right">speed</move></action>
        <action name="fire"><fire object="shot" /></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="invaded">0</variable>
      </variables>
    </object>
    <object name="score">
      <sprite><text><number>gun.score</number><size>36</size><color>color.green</color></text></sprite>
      <position><x>20</x><y>16</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <!-- Words for the title and the two endings -->
    <object name="title">
      <sprite><text><content>INVADERS</content><size>84</size><color>color.green</color></text></sprite>
      <position><x>window.width.center - title.width / 2</x><y>250</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="help">
      <sprite><text><content>left and right move, space fires</content><size>22</size><color>color.lightgrey</color></text></sprite>
      <position><x>window.width.center - help.width / 2</x><y>350</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="prompt">
      <sprite><text><content>press space</content><size>28</size></text></sprite>
      <position><x>window.width.center - prompt.width / 2</x><y>420</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="won">
      <sprite><text><content>ALL CLEAR</content><size>72</size><color>color.green</color></text></sprite>
      <position><x>window.width.center - won.width / 2</x><y>290</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lost">
      <sprite><text><content>THEY LANDED</content><size>72</size><color>color.red</color></text></sprite>
      <position><x>window.width.center - lost.width / 2</x><y>290</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows>
        <show object="stars" />
        <show object="ground" />
        <show object="invaders" />
        <show object="gun" />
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
        <show object="ground" />
        <show object="invaders" />
        <show object="frontline" />
        <show object="shot" />
        <show object="gun" />
        <show object="score" />
      </shows>
      <inputs>
        <input button="left"><trigger object="gun" action="left" /></input>
        <input button="right"><trigger object="gun" action="right" /></input>
        <input button="space"><trigger object="gun" action="fire" /></input>
      </inputs>
      <conditions>
        <condition class="invader"><remaining>0</remaining><push state="won" /></condition>
        <condition object="gun" variable="invaded"><atleast>1</atleast><push state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="stars" />
        <show object="ground" />
        <show object="gun" />
        <show object="score" />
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
        <show object="ground" />
        <show object="gun" />
        <show object="score" />
        <show object="lost" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
